//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Kitchen, LITRES};

/// The largest container in official inputs.
const MAX_SIZE: usize = 50;

impl Generate for Kitchen {
    /// A few containers have to be large ones, or they would not hold the eggnog.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(20, 6);
        let least = if count < 10 { 15 } else { 1 };
        loop {
            let mut sizes: Vec<_> = (1..count).map(|_| rng.range(least..=MAX_SIZE)).collect();
            // Official inputs always have a size twice.
            sizes.push(*rng.pick(&sizes));
            // If some of the containers keep the promises, then so do all of them together.
            let some = sizes.iter().rev().take(20).copied().collect();
            if Self::new(some, LITRES.official as usize).promises().is_ok() {
                rng.shuffle(&mut sizes);
                return unlines(sizes);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.sizes.iter().all(|&size| size <= MAX_SIZE), "no container is over 50 litres");
        ensure!(self.fewest().is_ok(), "some combination holds the eggnog");
        ensure!(self.fewest()? < self.sizes.len(), "the eggnog does not need every container");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input)
    }
}
