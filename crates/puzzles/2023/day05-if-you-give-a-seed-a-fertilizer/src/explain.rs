//! The working: each seed's way through the maps, and the ranges after each map.

use common::prelude::*;
use common::text::join;

use crate::{Almanac, CATEGORIES, Range};

impl Explain for Almanac {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            // A range of one seed is never cut, so it keeps its index from map to map.
            let stages = stages(self, self.seeds.iter().map(|&seed| seed..seed + 1).collect())?;
            let row = |seed: usize| std::array::from_fn(|category| stages[category][seed].start);
            out.table(CATEGORIES, (0..self.seeds.len()).map(row), 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let most = out.limit(8);
            let mut stages = stages(self, self.seed_ranges()?)?;
            for ranges in &mut stages {
                ranges.sort_unstable_by_key(|range| (range.start, range.end));
            }
            let rows = CATEGORIES.iter().zip(&stages).map(|(&category, ranges)| {
                let written = |range: &Range| format!("{}..={}", range.start, range.end - 1);
                let shown = join(ranges.iter().take(most).map(written), " ");
                let size: u128 = ranges.iter().map(|range| range.end - range.start).sum();
                [category.to_owned(), size.to_string(), ranges.len().to_string(), shown]
            });
            out.line("Ranges include both ends.");
            let headings = ["category", "numbers", "ranges", "the lowest of them"];
            out.table(headings, rows, CATEGORIES.len());
            Ok(())
        });
    }
}

/// The ranges in each category.
fn stages(almanac: &Almanac, mut seeds: Vec<Range>) -> Result<Vec<Vec<Range>>> {
    seeds.retain(|range| !range.is_empty());
    let mut stages = vec![seeds];
    for (index, map) in almanac.maps.iter().enumerate() {
        stages.push(map.convert(stages[index].clone())?);
    }
    Ok(stages)
}
