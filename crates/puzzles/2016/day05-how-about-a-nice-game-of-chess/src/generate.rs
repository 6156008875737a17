//! Inputs like the official ones, and what those promise.
//!
//! A random ID can need several times the work of an official one, and only that work would tell. So
//! the IDs come from two lists, which were picked out of random ones.

use common::prelude::*;

use crate::Door;

/// IDs that need 24 to 30 million hashes, as official ones do.
const USUAL_IDS: [&str; 10] = [
    "rwzwixss", "fnwvkfql", "fmjsfewk", "qppkwpyt", "ovnojgux", "gnumtulg", "kmpcghyu", "xqeahlqz",
    "yvsisbqq", "uwskqnrz",
];

/// IDs that need under 16 million. Much quicker ones are too rare to find.
const QUICK_IDS: [&str; 10] = [
    "hgdmmdza", "dgjeclep", "ozurrvrb", "eyjfopyb", "pwbhspdn", "deuzyanb", "woikrczu", "mqwxmpfm",
    "knakvxwi", "bqypxcwb",
];

impl Generate for Door {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let ids = if scale.factor() < 0.5 { QUICK_IDS } else { USUAL_IDS };
        format!("{}\n", rng.pick(&ids))
    }

    fn promises(&self) -> Result<()> {
        md5::ensure_official(&self.id)
    }

    /// A shorter ID would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
