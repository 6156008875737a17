//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::mistakes::has_triple;
use crate::{Strings, is_nice_by_new_rules, is_nice_by_old_rules};

/// The length of every official string.
const LENGTH: usize = 16;

impl Generate for Strings {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Even a tiny input has a nice string for each part, and a pair that overlaps itself.
        let mut strings = vec![
            random_string(rng, is_nice_by_old_rules),
            random_string(rng, is_nice_by_new_rules),
            random_string(rng, |string| has_triple(string) && !is_nice_by_new_rules(string)),
        ];
        strings.resize_with(scale.count(1000, 3), || random_string(rng, |_| true));
        rng.shuffle(&mut strings);
        unlines(strings.iter().map(|string| string.escape_ascii()))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.strings.iter().all(|it| it.len() == LENGTH), "every string has 16 letters");
        let different: FastSet<_> = self.strings.iter().collect();
        ensure!(different.len() == self.strings.len(), "no string comes twice");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input)
    }
}

fn random_string(rng: &mut Rng, is_wanted: fn(&[u8]) -> bool) -> [u8; LENGTH] {
    loop {
        let string = std::array::from_fn(|_| rng.range(b'a'..=b'z'));
        if is_wanted(&string) {
            return string;
        }
    }
}
