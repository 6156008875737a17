//! Part two for one machine: the dual simplex method, with Gomory's cutting planes.
//!
//! A vector lists the total of presses, and then the presses of each button. The tableau holds one
//! *point* and some *directions*, and every solution can be reached from the point by going
//! forwards along the directions. For the machine in the [essay](crate), they start as:
//!
//! ```text
//!             total   a   b   c   d
//! point          9    3   3   3   0     all divided by 2
//! direction      1   -1   1  -1   2
//! ```
//!
//! The first number of a direction that is not zero is always positive, so no direction lowers the
//! total. As soon as the point is a solution, it is therefore a best one.

use common::bits::ones;
use common::prelude::*;

use crate::Machine;

const IMPOSSIBLE: &str = "no presses make its joltages";

/// The ways to meet a machine's joltages, some of which may have negative or fractional presses.
pub(crate) struct Tableau {
    pub(crate) point: Vec<i64>,
    pub(crate) directions: Vec<Vec<i64>>,
    /// What every number in the vectors is to be divided by. It is positive.
    pub(crate) denominator: i64,
}

impl Tableau {
    /// Starts with no presses and a direction for each button, and meets one joltage at a time.
    pub(crate) fn new(machine: &Machine, budget: &mut Budget) -> Result<Self> {
        ensure!(machine.joltages.len() == machine.lights, "it needs one joltage for each light");
        // Until a joltage is met, the vectors have one more place: how far its counter is above it.
        let places = 1 + machine.buttons.len();
        let excesses = machine.joltages.iter().map(|&joltage| -i64::from(joltage));
        let point: Vec<_> = std::iter::repeat_n(0, places).chain(excesses).collect();
        let mut directions = vec![vec![0; point.len()]; machine.buttons.len()];
        for (index, direction) in directions.iter_mut().enumerate() {
            direction[0] = 1;
            direction[1 + index] = 1;
            ones(machine.buttons[index].into()).for_each(|counter| direction[places + counter] = 1);
        }

        let mut tableau = Self { point, directions, denominator: 1 };
        for place in (places..places + machine.lights).rev() {
            // The counter may have to rise or to fall. If it is right already, either will do.
            let mut rates = tableau.directions.iter().map(|direction| direction[place]);
            let sign = match tableau.point[place] {
                0 => rates.find(|&rate| rate != 0).map_or(0, i64::signum),
                excess => -excess.signum(),
            };
            if sign != 0 {
                let start = sign * tableau.point[place];
                let used = tableau.pivot(start, |direction| sign * direction[place], budget)?;
                // Only this direction could still change the counter.
                tableau.directions.swap_remove(used);
            }
            tableau.point.truncate(place);
            tableau.directions.iter_mut().for_each(|direction| direction.truncate(place));
        }
        Ok(tableau)
    }

    /// The dual simplex method: moves the point until no count of presses is negative.
    pub(crate) fn remove_negatives(&mut self, budget: &mut Budget) -> Result<()> {
        while let Some(place) = self.point.iter().position(|&presses| presses < 0) {
            self.pivot(self.point[place], |direction| direction[place], budget)?;
        }
        Ok(())
    }

    /// The presses of each button in a best solution in whole numbers.
    pub(crate) fn whole_presses(mut self, budget: &mut Budget) -> Result<Vec<i64>> {
        loop {
            self.remove_negatives(budget)?;
            let one = self.denominator;
            let Some(place) = self.point.iter().position(|presses| presses % one != 0) else {
                return Ok(self.point.into_iter().skip(1).map(|presses| presses / one).collect());
            };
            // The cut: the directions' fractions must add up to what this place lacks of a whole.
            let lack = one - self.point[place] % one;
            self.pivot(-lack, |direction| direction[place].rem_euclid(one), budget)?;
        }
    }

    /// Raises some quantity from `start` to zero, where `rate` says how fast a direction raises it.
    /// The point moves along the direction that does so most cheaply, whose index is returned. The
    /// other directions are changed so that they leave the quantity alone.
    fn pivot(
        &mut self,
        start: i64,
        rate: impl Fn(&[i64]) -> i64,
        budget: &mut Budget,
    ) -> Result<usize> {
        budget.spend(self.directions.len() * self.point.len())?;
        let raising = self.directions.iter().enumerate().filter(|(_, it)| rate(it) > 0);
        let cheapest = raising.min_by(|(_, a), (_, b)| scaled(a, rate(b)).cmp(scaled(b, rate(a))));
        let (index, _) = cheapest.context(IMPOSSIBLE)?;
        let chosen = std::mem::take(&mut self.directions[index]);
        let (old, new) = (self.denominator, rate(&chosen));

        let others = self.directions.iter_mut().filter(|it| !it.is_empty());
        for (amount, vector) in others.map(|it| (rate(it), it)).chain([(start, &mut self.point)]) {
            // The loop below would leave such a vector as it is.
            if amount == 0 && old == new {
                continue;
            }
            for (number, &step) in vector.iter_mut().zip(&chosen) {
                let wide =
                    i128::from(*number) * i128::from(new) - i128::from(step) * i128::from(amount);
                // The division is exact, as in the Bareiss algorithm, but slow enough to avoid.
                let exact = if old > 1 && wide != 0 { wide / i128::from(old) } else { wide };
                *number = i64::try_from(exact).ok().filter(|&it| it > i64::MIN).or_overflow()?;
            }
        }
        self.directions[index] = chosen;
        self.denominator = new;
        Ok(index)
    }
}

/// A direction times a factor. Comparing two of these compares cost per rate without dividing.
fn scaled(direction: &[i64], factor: i64) -> impl Iterator<Item = i128> {
    direction.iter().map(move |&number| i128::from(number) * i128::from(factor))
}
