//! The classic mistakes.

use common::Interval;
use common::prelude::*;

use crate::{Firewall, lowest, total};

const NESTED: &str =
    "each range is compared only with the one before it, which may lie inside another";
const OPEN_END: &str = "the last address of a range is not blocked";

pub(crate) fn all() -> Vec<Mistake<Firewall>> {
    vec![
        Mistake::in_one(NESTED, |firewall| lowest(&gaps_between_neighbours(firewall))),
        Mistake::in_two(NESTED, |firewall| Ok(total(&gaps_between_neighbours(firewall)))),
        Mistake::in_one(OPEN_END, |firewall| with_open_ends(firewall).part_one()),
        Mistake::in_two(OPEN_END, |firewall| with_open_ends(firewall).part_two()),
        Mistake::in_one(
            "ranges that touch, like 0-4 and 5-9, are taken to have a gap",
            |firewall| {
                // Without their last addresses such ranges do have one, just below the wrong answer.
                let shortened = with_open_ends(firewall);
                Ok((shortened.gaps().first().context("there is no gap")?.first + 1).into())
            },
        ),
        Mistake::in_one("the ranges are sorted as text, and not as numbers", sorted_as_text),
        Mistake::in_two(
            "the blocked addresses are counted, and not the allowed ones",
            |firewall| Ok(firewall.blocks().len().into()),
        ),
    ]
}

fn gaps_between_neighbours(firewall: &Firewall) -> Vec<Interval> {
    let mut ranges = firewall.ranges.clone();
    ranges.sort_unstable();
    let gaps =
        ranges.array_windows().map(|[low, high]| Interval::new(low.last + 1, high.first - 1));
    gaps.filter(|gap| !gap.is_empty()).collect()
}

fn with_open_ends(firewall: &Firewall) -> Firewall {
    let ranges = firewall.ranges.iter().map(|range| Interval::new(range.first, range.last - 1));
    Firewall { ranges: ranges.collect(), top: firewall.top, gaps: Shared::default() }
}

fn sorted_as_text(firewall: &Firewall) -> Result<Answer> {
    let mut ranges = firewall.ranges.clone();
    ranges.sort_by_cached_key(|range| range.first.to_string());
    let mut lowest = 0;
    for range in ranges {
        if range.first > lowest {
            return Ok(lowest.into());
        }
        lowest = lowest.max(range.last + 1);
    }
    bail!("there is no gap")
}
