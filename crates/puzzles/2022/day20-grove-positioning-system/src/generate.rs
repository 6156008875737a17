//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{File, MAX_NUMBERS};

impl Generate for File {
    /// Moves go up to twice round the circle, and values repeat.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(5000, 7).min(MAX_NUMBERS);
        let furthest = (2 * count as i32).min(9999);
        let mut numbers = vec![0];
        while numbers.len() < count {
            let fresh = rng.range(1..=furthest) * rng.pick(&[-1, 1]);
            let is_repeat = numbers.len() > 1 && rng.percent(20);
            numbers.push(if is_repeat { *rng.pick(&numbers[1..]) } else { fresh });
        }
        rng.shuffle(&mut numbers);
        unlines(numbers)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.numbers.len() >= 3, "there are at least three numbers");
        ensure!(
            self.numbers.iter().all(|it| it.unsigned_abs() <= 10_000),
            "numbers are within 10,000 of 0"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 1))
    }
}
