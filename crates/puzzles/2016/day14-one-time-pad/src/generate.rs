//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Pad;

impl Generate for Pad {
    /// All salts need much the same work, so the scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        md5::random_key(rng) + "\n"
    }

    fn promises(&self) -> Result<()> {
        md5::ensure_official(&self.salt)
    }

    /// A shorter salt would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
