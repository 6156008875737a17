//! The working: each seed's way through the maps, and the ranges after each map.

use common::prelude::*;
use common::text::join;

use crate::ranges::{Range, merged, size};
use crate::{Almanac, CATEGORIES};

impl Explain for Almanac {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let way = |&seed| {
                let mut numbers = [seed; CATEGORIES.len()];
                for (index, map) in self.maps.iter().enumerate() {
                    numbers[index + 1] = map.convert(numbers[index]);
                }
                numbers
            };
            out.table(CATEGORIES, self.seeds.iter().map(way), 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut stages = vec![merged(self.seed_ranges()?)];
            for (index, map) in self.maps.iter().enumerate() {
                stages.push(map.convert_all(&stages[index]));
            }
            let most = out.limit(8);
            let rows = CATEGORIES.iter().zip(&stages).map(|(&category, ranges)| {
                let written = |range: &Range| format!("{}..={}", range.start, range.end - 1);
                let shown = join(ranges.iter().take(most).map(written), " ");
                [category.to_owned(), size(ranges).to_string(), ranges.len().to_string(), shown]
            });
            out.line("Ranges that touch are merged, and include both ends.");
            out.table(
                ["category", "numbers", "ranges", "the lowest of them"],
                rows,
                CATEGORIES.len(),
            );
            Ok(())
        });
    }
}
