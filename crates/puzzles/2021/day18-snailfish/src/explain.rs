//! The working: the running sum, and the best pair with the stages of its addition.

use std::fmt;

use common::prelude::*;
use common::text::counted;

use crate::number::{Leaf, Number, Operand, SLOTS};
use crate::{Homework, budget};

/// How many of the running sums are shown.
const SHOWN: usize = 12;

impl Explain for Homework {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.numbers.len();
        out.line(format_args!("{}, on lines counted from 1.", counted(count, "number")));

        out.part(Part::One, |out| {
            let mut budget = budget();
            let mut leaves = self.numbers[0].to_vec();
            let mut rows = Vec::new();
            for line in 1..count {
                let sum = add(&leaves, &self.numbers[line], &mut budget)?;
                leaves = sum.leaves().collect();
                if rows.len() < out.limit(SHOWN) {
                    rows.push([
                        (line + 1).to_string(),
                        sum.magnitude().to_string(),
                        sum.to_string(),
                    ]);
                }
            }
            if count > 1 {
                out.line("The first addition:");
                addition(self, [0, 1], out)?;
                out.gap();
                out.table(["up to line", "magnitude", "reduced sum"], rows, SHOWN);
            }
            let total = Number::reduced(&leaves).context("the only number is not reduced")?;
            out.line(format_args!("The final sum is {total}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (_, [left, right]) = self.best_sum()?;
            out.line(format_args!("The best sum is line {} + line {}:", left + 1, right + 1));
            addition(self, [left, right], out)?;
            let swapped = add(&self.numbers[right], &self.numbers[left], &mut budget())?;
            out.line(format_args!("The other way round, they make {}.", swapped.magnitude()));
            Ok(())
        });
    }
}

/// The reduced sum.
pub(crate) fn add(left: &[Leaf], right: &[Leaf], budget: &mut Budget) -> Result<Number> {
    budget.spend(left.len() + right.len())?;
    let mut sum = Operand::new(left).join(&Operand::new(right));
    sum.split(budget)?;
    Ok(sum)
}

fn addition(homework: &Homework, lines: [usize; 2], out: &mut Explanation) -> Result<()> {
    for line in lines {
        if let Some(number) = Number::reduced(&homework.numbers[line]) {
            out.line(format_args!("  line {:<18}{number}", line + 1));
        }
    }
    let [left, right] = lines.map(|line| &homework.numbers[line]);
    out.line(format_args!(
        "  before the first split {}",
        Operand::new(left).join(&Operand::new(right))
    ));
    out.line(format_args!("  reduced                {}", add(left, right, &mut budget())?));
    Ok(())
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text(self, 0, SLOTS))
    }
}

/// The element of a number that takes up `span` slots from `slot`.
fn text(number: &Number, slot: usize, span: usize) -> String {
    if number.span(slot) == span {
        return number.values[slot].to_string();
    }
    format!("[{},{}]", text(number, slot, span / 2), text(number, slot + span / 2, span / 2))
}
