//! Inputs like the official ones, and what those promise.
//!
//! A random key can need ten times the work of an official one, and only that work would tell. So
//! the keys come from two lists, which were picked out of random keys.

use common::prelude::*;

use crate::Mine;

/// Keys that need 1 to 10 million hashes, as official ones do.
const USUAL_KEYS: [&str; 10] = [
    "mskgtphr", "iaorthnz", "wbqvondr", "vlqbcfck", "qzqzesaf", "mrzftofw", "wmkfvbbz", "kdxiedko",
    "fdnapwkh", "tjqhbash",
];

/// Keys that need under 150,000.
const QUICK_KEYS: [&str; 10] = [
    "fhnsnmbz", "sajzqfhx", "tcvsvirk", "htpuyblb", "vmnwwubv", "iznroyjx", "ezhrgbpb", "oktxovan",
    "evjcsyyb", "emkunlmi",
];

impl Generate for Mine {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let keys = if scale.factor() < 0.5 { QUICK_KEYS } else { USUAL_KEYS };
        format!("{}\n", rng.pick(&keys))
    }

    fn promises(&self) -> Result<()> {
        md5::ensure_official(&self.key)
    }

    /// A shorter key would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
