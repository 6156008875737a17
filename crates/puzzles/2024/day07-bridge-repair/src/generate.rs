//! Inputs like the official ones, and what those promise.

use common::math::digits;
use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::Calibration;

/// Equations that can be worked by hand, each with a different trap.
const SMALL: &str = "6: 5 2 3\n6: 2 3 5\n4: 2 2\n20: 2 3 4\n14: 2 3 4\n20: 4 5\n123: 12 3\n\
                     53: 2 3 3\n210: 2 10\n7: 3 4 1\n46: 2 2 3\n";

impl Generate for Calibration {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let most = scale.side(12, 4).min(12);
        let mut equations = vec![equation(rng, most, 2)];
        for _ in 1..scale.count(850, 4) {
            let operators = rng.range(2..=3);
            let (mut target, mut numbers) = equation(rng, most, operators);
            match rng.below(100) {
                0..30 => target += rng.range(1..=99),
                // The traps: a number too many at either end, and a repeated target.
                30 if numbers.len() < most => numbers.insert(0, rng.range(2..=9)),
                31 if numbers.len() < most => numbers.push(rng.range(2..=9)),
                32 => target = rng.pick(&equations).0,
                _ => {}
            }
            equations.push((target, numbers));
        }
        unlines(
            equations.iter().map(|(target, numbers)| format!("{target}: {}", join(numbers, " "))),
        )
    }

    fn promises(&self) -> Result<()> {
        for (target, numbers) in self.equations() {
            ensure!(matches!(numbers.len(), 2..=12), "an equation has 2 to 12 numbers");
            ensure!(numbers.iter().all(|number| matches!(number, 1..=999)), "numbers are 1 to 999");
            ensure!(
                digits(target) <= 16 && numbers.iter().copied().map(digits).sum::<u32>() <= 18,
                "no choice of operators overflows 63 bits"
            );
        }
        Ok(())
    }

    /// Changing one number would make a true equation false, so small ones are offered whole.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let small = [SMALL.to_owned()].into_iter().chain(shrink::lines(SMALL));
        small.chain(shrink::lines(input))
    }
}

/// A true equation of up to `most` numbers and 15 digits, using the first two or three operators.
fn equation(rng: &mut Rng, most: usize, operators: usize) -> (u64, Vec<u64>) {
    let mut lengths = vec![1; rng.range(3..=most)];
    for _ in 0..lengths.len().min(15 - lengths.len()) {
        let index = rng.below(lengths.len());
        lengths[index] = (lengths[index] + 1).min(3);
    }
    let number = |length| rng.range(10_u64.pow(length - 1)..=10_u64.pow(length) - 1);
    let numbers: Vec<_> = lengths.into_iter().map(number).collect();
    let apply = |value, &number: &u64| match rng.below(operators) {
        0 => value + number,
        1 => value * number,
        _ => value * 10_u64.pow(digits(number)) + number,
    };
    (numbers[1..].iter().fold(numbers[0], apply), numbers)
}
