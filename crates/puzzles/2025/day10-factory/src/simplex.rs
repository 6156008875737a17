//! The fewest presses when fractions of a press are allowed: the **linear programming relaxation**.
//!
//! No counter may go past its joltage, and together they must reach the joltages' sum. With a *slack*
//! unknown each, those limits are equations. The **dual simplex method** starts from no presses, and
//! trades one unknown for another until none is negative. It can go on from where it stopped when
//! only the joltages change, which seldom takes many trades.
//!
//! **Integer pivoting** keeps all the numbers over one denominator, so nothing is rounded, and
//! **Bland's rule** breaks ties so that the trades never go round in a circle.

use common::prelude::*;

use crate::Machine;

/// A simplex tableau. Its columns are the buttons, and then a slack for each equation.
pub(crate) struct Relaxation {
    /// A row for each counter's equation, one for their sum, and lastly the cost of each column.
    rows: Vec<Vec<i32>>,
    denominator: i64,
    /// The column of the unknown that each equation is solved for.
    basis: Vec<usize>,
    buttons: usize,
}

impl Relaxation {
    pub(crate) fn new(machine: &Machine) -> Self {
        let buttons = machine.buttons.len();
        let equations = machine.lights + 1;
        let mut rows = vec![vec![0; buttons + equations]; equations + 1];
        for (column, &button) in machine.buttons.iter().enumerate() {
            for counter in common::bits::ones(button.into()) {
                rows[counter][column] = 1;
                rows[machine.lights][column] -= 1;
            }
            rows[equations][column] = 1;
        }
        let basis: Vec<_> = (buttons..buttons + equations).collect();
        for (row, &slack) in rows.iter_mut().zip(&basis) {
            row[slack] = 1;
        }
        Self { rows, denominator: 1, basis, buttons }
    }

    /// The fewest presses that make these joltages, rounded up, unless even fractions cannot.
    pub(crate) fn fewest(&mut self, joltages: &[u32], budget: &mut Budget) -> Result<Option<u64>> {
        let costs = self.basis.len();
        loop {
            let negative = (0..costs).filter(|&row| self.value(row, joltages) < 0);
            let Some(row) = negative.min_by_key(|&row| self.basis[row]) else {
                let cost = self.value(costs, joltages).unsigned_abs();
                return Ok(Some(cost.div_ceil(self.denominator.try_into()?).try_into()?));
            };
            // Of the unknowns that would raise it, take the one that does so most cheaply.
            let price = |of: usize, per: usize| {
                i64::from(self.rows[costs][of]) * -i64::from(self.rows[row][per])
            };
            let raising = (0..self.rows[row].len()).filter(|&column| self.rows[row][column] < 0);
            let Some(column) = raising.min_by(|&a, &b| price(a, b).cmp(&price(b, a))) else {
                return Ok(None);
            };
            budget.spend(self.rows.len() * self.rows[row].len())?;
            self.pivot(row, column)?;
        }
    }

    /// A row's right-hand side, times the denominator. Its slack columns say how much of each of
    /// the original equations it is made of.
    fn value(&self, row: usize, joltages: &[u32]) -> i128 {
        let shares = &self.rows[row][self.buttons..];
        let of_sum = i128::from(shares[joltages.len()]);
        let terms = shares.iter().zip(joltages);
        terms.map(|(&share, &joltage)| (i128::from(share) - of_sum) * i128::from(joltage)).sum()
    }

    /// Solves a row for the unknown of a column where it is negative, and takes that out of the rest.
    fn pivot(&mut self, row: usize, column: usize) -> Result<()> {
        let solved: Vec<_> = self.rows[row].iter().map(|&number| -i64::from(number)).collect();
        for (index, numbers) in self.rows.iter_mut().enumerate() {
            let times = i64::from(numbers[column]);
            for (number, &step) in numbers.iter_mut().zip(&solved) {
                // The division is exact, as in the Bareiss algorithm.
                let rest = (i64::from(*number) * solved[column] - times * step) / self.denominator;
                let new = if index == row { step } else { rest };
                *number = i32::try_from(new).ok().filter(|&it| it > i32::MIN).or_overflow()?;
            }
        }
        self.denominator = solved[column];
        self.basis[row] = column;
        Ok(())
    }
}
