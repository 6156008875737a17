//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::Expedition;

impl Generate for Expedition {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(250, 4);
        let elf = |_| -> Vec<u32> {
            // The more snacks an elf has, the smaller they are.
            let snacks: u32 = rng.range(1..=if count < 20 { 3 } else { 15 });
            (0..snacks)
                .map(|_| rng.range(1000..=5000 + 25_000 / snacks + 40_000 / snacks.pow(2)))
                .collect()
        };
        let mut elves: Vec<_> = (0..count).map(elf).collect();
        // Now and then it is the last elf, with no blank line after it, who carries most.
        if rng.percent(25) {
            let most = (0..count).max_by_key(|&elf| elves[elf].iter().sum::<u32>());
            elves.swap(most.unwrap_or(0), count - 1);
        }
        join(elves.iter().map(unlines), "\n")
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.totals.len() > 3, "there are more than three elves");
        ensure!(self.totals.iter().all(|&it| it < 1_000_000), "every total is below a million");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::text(input).chain(shrink::numbers(input, 1))
    }
}
