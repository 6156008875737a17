//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;
use common::{Interval, shrink};

use crate::{Firewall, MAX_ADDRESS};

impl Generate for Firewall {
    /// The allowed addresses are chosen first, and the blocks between them are then covered.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let blocks = scale.count(rng.range(100..=130), 2) as i64;
        // A small list has small numbers, apart from the end of its last block.
        let spacing = if blocks < 10 { 50 } else { MAX_ADDRESS / blocks };
        let mut ranges = Vec::new();
        let mut first = 0;
        for block in 1..=blocks {
            let allowed = if block == blocks {
                MAX_ADDRESS + 1
            } else {
                block * spacing + rng.range(-spacing / 3..=spacing / 3)
            };
            let extras = if blocks < 10 { 1 } else { rng.range(1..=11) };
            ranges.extend(cover(rng, Interval::new(first, allowed - 1), spacing, extras));
            first = allowed + 1;
        }
        rng.shuffle(&mut ranges);
        unlines(ranges.iter().map(|range| format!("{}-{}", range.first, range.last)))
    }

    fn promises(&self) -> Result<()> {
        let is_blocked = |address| self.ranges.iter().any(|range| range.contains(address));
        ensure!(
            is_blocked(0) && is_blocked(self.top),
            "the lowest and the highest address are blocked"
        );
        ensure!(!self.gaps().is_empty(), "some address is allowed");
        ensure!(
            self.gaps().iter().all(|gap| gap.len() == 1),
            "no two allowed addresses are neighbours"
        );
        ensure!(are_distinct(&self.ranges), "no two ranges have the same start, or the same end");
        Ok(())
    }

    /// Most cuts would open a wide gap, so fresh small lists come first.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>().chain(shrink::lines(input))
    }
}

/// Ranges that block just these addresses: a chain of three that touch or overlap, and some extra
/// ones. All but the chain's last end lie within `reach` of the block's start.
fn cover(rng: &mut Rng, block: Interval, reach: i64, extras: usize) -> Vec<Interval> {
    let inside = block.first + 1..=(block.last - 1).min(block.first + reach);
    loop {
        let mut pair = || {
            let (a, b) = (rng.range(inside.clone()), rng.range(inside.clone()));
            Interval::new(a.min(b), a.max(b))
        };
        let middle = pair();
        let mut ranges: Vec<_> = (0..extras).map(|_| pair()).collect();
        // The first block always has ranges that touch, since part one looks no further.
        let touches = block.first == 0 || rng.percent(40);
        let overlap = if touches { 0 } else { rng.range(1..=middle.last - middle.first + 1) };
        ranges.extend([
            Interval::new(block.first, middle.first - 1 + overlap),
            middle,
            Interval::new(rng.range(middle.first..=middle.last), block.last),
        ]);
        if are_distinct(&ranges) && ranges.iter().all(|range| range.len() > 1) {
            return ranges;
        }
    }
}

fn are_distinct(ranges: &[Interval]) -> bool {
    let mut starts = FastSet::default();
    let mut ends = FastSet::default();
    ranges.iter().all(|range| starts.insert(range.first) && ends.insert(range.last))
}
