//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Assignments;

impl Generate for Assignments {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        unlines((0..scale.count(1000, 3)).map(|_| {
            // Many ends meet, or miss each other by one.
            let mut ends: Vec<i32> = vec![rng.range(1..=99)];
            while ends.len() < 4 {
                let near = *rng.pick(&ends) + rng.range(-1..=1);
                ends.push(if rng.percent(45) { near.clamp(1, 99) } else { rng.range(1..=99) });
            }
            rng.shuffle(&mut ends);
            let [first, second] = [(ends[0], ends[1]), (ends[2], ends[3])]
                .map(|(a, b)| format!("{}-{}", a.min(b), a.max(b)));
            format!("{first},{second}")
        }))
    }

    fn promises(&self) -> Result<()> {
        let mut ends = self.pairs.iter().flat_map(|(a, b)| [a.first, a.last, b.first, b.last]);
        ensure!(ends.all(|end| (1..=99).contains(&end)), "sections are numbered from 1 to 99");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 1))
    }
}
