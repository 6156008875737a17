//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Dragon;
use crate::plain::text;

/// The length of official inputs.
const DIGITS: usize = 17;

impl Generate for Dragon {
    /// The disks set the amount of work, so the scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let digits: [bool; DIGITS] = std::array::from_fn(|_| rng.percent(50));
        text(&digits) + "\n"
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.initial.len() == DIGITS, "there are 17 digits");
        Ok(())
    }

    /// Other digits would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
