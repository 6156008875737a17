//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Bridge, LETTERS, Motion};

/// The most steps in an official motion.
const LONGEST: usize = 19;

impl Generate for Bridge {
    /// The motions start short and grow longer, and none goes the same way as the one before.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let (count, mut way) = (scale.count(2000, 6), 0);
        unlines((0..count).map(|index| {
            way = (way + rng.range(1..=3)) % LETTERS.len();
            let steps = rng.range(1..=2 + index * (LONGEST - 1) / count);
            write((Direction::ALL[way], steps as u32))
        }))
    }

    fn promises(&self) -> Result<()> {
        let is_short = |&(_, steps): &(_, u32)| (1..=LONGEST).contains(&(steps as usize));
        ensure!(self.motions.iter().all(is_short), "a motion has 1 to {LONGEST} steps");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 1))
    }
}

pub(crate) fn write((direction, steps): Motion) -> String {
    format!("{} {steps}", LETTERS[direction.index()].0)
}
