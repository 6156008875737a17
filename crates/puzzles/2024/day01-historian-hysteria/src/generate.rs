//! Inputs like the official ones, and what those promise.

use std::ops::RangeInclusive;

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Lists;

const IDS: RangeInclusive<u64> = 10_000..=99_999;

impl Generate for Lists {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // There are only 90,000 numbers for the left list to choose from.
        let count = scale.count(1000, 3).min(50_000);
        let mut seen = FastSet::default();
        let ids = std::iter::repeat_with(|| rng.range(IDS));
        let mut left: Vec<_> = ids.filter(|&id| seen.insert(id)).take(count).collect();

        // A few left numbers make up nearly half of the right list.
        let favourites = &left[..count.div_ceil(25)];
        let mut right = vec![left[0]];
        right.resize_with(count, || {
            if rng.percent(43) { *rng.pick(favourites) } else { rng.range(IDS) }
        });
        rng.shuffle(&mut left);
        unlines(left.iter().zip(right).map(|(left, right)| format!("{left}   {right}")))
    }

    fn promises(&self) -> Result<()> {
        let [left, right] = self.sorted();
        ensure!(left.iter().chain(right).all(|id| IDS.contains(id)), "numbers have five digits");
        ensure!(left.is_sorted_by(|a, b| a < b), "the left list repeats no number");
        ensure!(self.matches().next().is_some(), "some number is in both lists");
        Ok(())
    }

    /// Fewer lines, and then the least numbers that are in the same order.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let mut ids = self.sorted().concat();
        ids.sort_unstable();
        ids.dedup();
        let small = |id| IDS.start() + ids.partition_point(|&other| other < id) as u64;
        let line = |&(left, right): &(u64, u64)| format!("{}   {}", small(left), small(right));
        shrink::lines(input).chain([unlines(self.lines.iter().map(line))])
    }
}
