//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::join;

use crate::Stones;

impl Generate for Stones {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // An official row has a number of each length from one digit to seven, and a 0.
        let number = |index: usize| match (index + 1) % 8 {
            0 => 0,
            digits => {
                let lowest = 10_u64.pow(digits as u32 - 1);
                rng.range(lowest..=10 * lowest - 1)
            }
        };
        let mut numbers: Vec<_> = (0..scale.count(8, 1)).map(number).collect();
        rng.shuffle(&mut numbers);
        join(numbers, " ") + "\n"
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.numbers.iter().all(|&it| it < 10_000_000), "no number has over seven digits");
        Ok(())
    }

    /// Fewer stones, or one with a smaller number. That is never another stone's number, since an
    /// official row has no repeats.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let smaller = self.numbers.iter().enumerate().flat_map(move |(index, &number)| {
            let values = towards(number.try_into().unwrap_or(i64::MAX), 0).map(i64::unsigned_abs);
            values.filter(|value| !self.numbers.contains(value)).map(move |value| {
                [&self.numbers[..index], &[value], &self.numbers[index + 1..]].concat()
            })
        });
        sublists(self.numbers.clone()).chain(smaller).map(|numbers| join(numbers, " ") + "\n")
    }
}
