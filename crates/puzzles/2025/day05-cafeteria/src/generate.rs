//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Database;

impl Generate for Database {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // The IDs are split into plots, each with ranges that meet in one of the awkward ways.
        let plots = scale.count(91, 3) as i64;
        let size = if plots < 10 { 40 } else { 563_000_000_000_000 / plots };
        let mut ranges = Vec::new();
        for plot in 0..plots {
            let mut ends = [0..=1, 2..=9, 10..=17, 18..=19]
                .map(|twentieths| plot * size + rng.range(twentieths) * size / 20 + 1);
            for end in &mut ends {
                *end += rng.range(0..=size / 20 - 2);
            }
            let [start, early, late, end] = ends;
            let meeting: &[_] = match rng.below(11) {
                0 => &[(start, late), (start, late)],
                1 => &[(start, end), (early, late)],
                2 => &[(start, early), (start, late)],
                3 => &[(start, early), (early, late)],
                4 => &[(start, early), (early + 1, end)],
                5 => &[(start, late), (late, late)],
                6 => &[(start, start), (start + 1, late)],
                7 => &[(start, early), (late, end)],
                8 => &[(start, early), (early - 1, late + 1), (late, end)],
                9 => &[(start, late), (early, late), (early, end)],
                _ => &[(start, late), (early, end)],
            };
            ranges.extend_from_slice(meeting);
        }
        rng.shuffle(&mut ranges);

        let mut seen = FastSet::default();
        let ids = std::iter::repeat_with(|| rng.range(1..=plots * size));
        let stock = ids.filter(|&id| seen.insert(id)).take(scale.count(1000, 5));
        let ranges = ranges.iter().map(|(first, last)| format!("{first}-{last}"));
        format!("{}\n{}", unlines(ranges), unlines(stock))
    }

    fn promises(&self) -> Result<()> {
        let ends = self.ranges.iter().flat_map(|range| [range.first, range.last]);
        ensure!(
            ends.chain(self.stock.iter().copied()).all(|id| (1..10_u64.pow(15)).contains(&id)),
            "every ID is positive, and has at most 15 digits"
        );
        let mut seen = FastSet::default();
        ensure!(self.stock.iter().all(|id| seen.insert(id)), "no ID is in stock twice");
        Ok(())
    }

    /// Fewer lines, then every ID replaced by its rank, and then lower IDs one at a time.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let ends = self.ranges.iter().flat_map(|range| [range.first, range.last]);
        let mut ids: Vec<_> = ends.chain(self.stock.iter().copied()).collect();
        ids.sort_unstable();
        ids.dedup();
        let rank = |id: u64| ids.partition_point(|&other| other <= id);
        let ranges = self.ranges.iter().map(|it| format!("{}-{}", rank(it.first), rank(it.last)));
        let ranked =
            format!("{}\n{}", unlines(ranges), unlines(self.stock.iter().map(|&id| rank(id))));
        shrink::lines(input).chain([ranked]).chain(shrink::numbers(input, 1))
    }
}
