//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::Circle;

impl Generate for Circle {
    /// A scale below 1 is applied twice, to get from millions down to a game to play by hand.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let least = rng.range(5..=17);
        let mut elves = scale.count(rng.range(3_000_000..=3_020_000), least);
        if scale < Scale::OFFICIAL {
            elves = scale.count(elves, least);
        }
        let mut circle = Self { elves: elves as u64 };
        while circle.promises().is_err() {
            circle.elves += rng.range(1..=circle.elves / 4);
        }
        format!("{}\n", circle.elves)
    }

    fn promises(&self) -> Result<()> {
        ensure!(!self.elves.is_power_of_two(), "the number of elves is not a power of two");
        let power = self.largest_power_of(3);
        ensure!(
            (1..power).contains(&(self.elves - power)),
            "the number of elves lies between a power of three and its double"
        );
        Ok(())
    }

    /// Small games first, since halving alone soon breaks a promise.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        (5..=17).map(|elves| format!("{elves}\n")).chain(shrink::numbers(input, 5))
    }
}
