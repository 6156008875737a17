//! The working: the first few rows in full, then the count of stones blink by blink.

use std::ops::RangeInclusive;

use common::prelude::*;
use common::text::join;

use crate::{FEW_BLINKS, MANY_BLINKS, Stones, blink};

impl Explain for Stones {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("at first: {}", join(&self.numbers, " ")));
        out.part(Part::One, |out| {
            let mut row: Vec<_> = self.numbers.iter().copied().map(u128::from).collect();
            // A row that is long already would only grow.
            let shown = if row.len() <= out.limit(1000).min(100_000) { 6 } else { 0 };
            for blinks in 1..=shown {
                for number in std::mem::take(&mut row) {
                    let (left, right) = blink(number);
                    row.push(left);
                    row.extend(right);
                }
                out.line(format_args!("blink {blinks}: {}", join(&row, " ")));
            }
            counts(self, 1..=FEW_BLINKS, out)
        });
        out.part(Part::Two, |out| counts(self, FEW_BLINKS..=MANY_BLINKS, out));
    }
}

fn counts(stones: &Stones, blinks: RangeInclusive<usize>, out: &mut Explanation) -> Result<()> {
    let totals = stones.totals(*blinks.end())?;
    let step = if blinks.clone().count() > out.limit(FEW_BLINKS) { 5 } else { 1 };
    let rows = blinks.step_by(step).map(|blinks| [blinks as u128, totals[blinks]]);
    out.table(["blinks", "stones"], rows, FEW_BLINKS);
    Ok(())
}
