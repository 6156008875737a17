//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::towards;

use crate::Street;

impl Generate for Street {
    /// Below scale 1 the target falls with the square of the scale, so that it gets small enough to
    /// be worked by hand.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let official = 1000 * rng.range(2800..=3800);
        let least = rng.range(5..=40);
        let tens = scale.count(scale.count(official, 1).min(official), least);
        format!("{}\n", 10 * tens as u64)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.target.is_multiple_of(10), "the target is a multiple of 10");
        ensure!(self.target >= 50, "the target is too high for the first three houses");
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        towards(self.target as i64 / 10, 5).map(|tens| format!("{}\n", 10 * tens))
    }
}
