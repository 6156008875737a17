//! IDs tried on every range.

use std::collections::BTreeSet;

use common::parse::{integer_array, integers};
use common::prelude::*;

/// Counts the fresh IDs in stock, or all of them.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (ranges, stock) = input.split_once("\n\n").context("the stock is missing")?;
    let ranges: Vec<[u128; 2]> = ranges.lines().map(integer_array).collect::<Result<_, _>>()?;

    // Each stretch is an ID to try, and how many IDs it stands for.
    let stretches: Vec<(u128, u128)> = match part {
        Part::One => integers(stock)?.into_iter().map(|id| (id, 1)).collect(),
        Part::Two => {
            // Freshness can change only where a range starts, or just after it ends.
            let cuts: BTreeSet<_> =
                ranges.iter().flat_map(|&[first, last]| [first, last + 1]).collect();
            cuts.iter().zip(cuts.iter().skip(1)).map(|(&id, &next)| (id, next - id)).collect()
        }
    };

    let mut budget = Budget::for_plain(2_000_000_000);
    let mut fresh = 0;
    for (id, count) in stretches {
        budget.spend(ranges.len())?;
        if ranges.iter().any(|&[first, last]| (first..=last).contains(&id)) {
            fresh += count;
        }
    }
    Ok(fresh.into())
}
