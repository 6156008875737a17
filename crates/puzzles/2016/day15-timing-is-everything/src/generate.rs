//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::unlines;

use crate::{Disc, Sculpture};

/// Official inputs have the first six. With one more than all of these, times would pass 64 bits.
const SIZES: [u64; 14] = [3, 5, 7, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];

impl Generate for Sculpture {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut sizes = SIZES[..scale.count(6, 2).min(SIZES.len())].to_vec();
        rng.shuffle(&mut sizes);
        loop {
            let disc = |(depth, &size)| Disc { depth, size, start: rng.range(0..=size - 1) };
            let sculpture = Self { discs: (1..).zip(&sizes).map(disc).collect() };
            if sculpture.promises().is_ok() {
                return write(&sculpture.discs);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.discs.len() >= 2, "there are at least two discs");
        let mut seen = FastSet::default();
        ensure!(
            self.discs.iter().all(|disc| SIZES.contains(&disc.size) && seen.insert(disc.size)),
            "the sizes are different small primes, and none is 2 or 11"
        );
        ensure!(
            self.discs.iter().any(|disc| disc.good_times().remainder != 0),
            "a capsule that is dropped at time 0 does not get through"
        );
        Ok(())
    }

    /// Fewer discs, numbered afresh.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        sublists(self.discs.clone()).map(|discs| write(&discs))
    }
}

fn write(discs: &[Disc]) -> String {
    unlines((1..).zip(discs).map(|(number, Disc { size, start, .. })| {
        format!("Disc #{number} has {size} positions; at time=0, it is at position {start}.")
    }))
}
