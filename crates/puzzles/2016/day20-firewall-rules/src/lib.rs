//! # Firewall Rules
//!
//! A firewall blocks ranges of addresses. Part one asks for the lowest address that it allows, and
//! part two for how many it allows.
//!
//! There are 2³² addresses, which is too many to try. The [`plain`] solution counts upwards, and
//! jumps to the end of any range that it finds itself in. That searches the whole list at every
//! step.
//!
//! It is quicker to sort the ranges by their starts, and [sweep] along them once. A range that
//! overlaps or touches the block before it joins that block, and any other begins a new one:
//!
//! ```text
//! address   0 1 2 3 4 5 6 7 8 9
//! 0-2       # # #
//! 4-7               # # # #
//! 5-8                 # # # #
//! merged    # # # . # # # # # .
//! ```
//!
//! A block ends at the **highest** end among its ranges. That need not be the end of the latest
//! range, which may lie wholly inside an earlier one. The toolbox's `IntervalSet` does this
//! merging.
//!
//! The allowed addresses are the gaps before, between and after the blocks: here 3 and 9. Official
//! lists block the highest address, and one past that does not fit 32 bits, so we work in 64.
//!
//! ## House rules
//!
//! Addresses fit 32 bits, and a range does not end before it starts. The setting `top` is the
//! highest address; whatever is blocked above it is ignored. If every address is blocked, part one
//! has no answer.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/20), by Eric Wastl.
//!
//! [sweep]: https://en.wikipedia.org/wiki/Sweep_line_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, integer, lines, rejected};
use common::prelude::*;
use common::{Interval, IntervalSet};

/// The ranges that are blocked, and the highest address.
#[derive(Clone, Debug)]
pub struct Firewall {
    ranges: Vec<Interval>,
    top: i64,
    gaps: Shared<Vec<Interval>>,
}

const MAX_ADDRESS: i64 = (1 << 32) - 1;

const TOP: Setting = Setting::new("top", MAX_ADDRESS, 0..=MAX_ADDRESS, "the highest address");

impl Puzzle for Firewall {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 20;
    const NAME: &str = "firewall-rules";
    const TITLE: &str = "Firewall Rules";
    const SUMMARY: &str = "Find the lowest address that a list of ranges does not block";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("top", 9)])
        .part_one("3")
        .part_two("2")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[TOP];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let ranges = parse::all(input, lines(range))?;
        Ok(Self { ranges, top: settings.get(TOP)?, gaps: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        lowest(self.gaps())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(total(self.gaps()))
    }
}

impl Firewall {
    /// The stretches of allowed addresses, lowest first.
    fn gaps(&self) -> &[Interval] {
        self.gaps.get_or_init(|| {
            let mut gaps = Vec::new();
            let mut next = 0;
            for block in self.blocks().intervals() {
                gaps.push(Interval::new(next, block.first - 1));
                next = block.last + 1;
            }
            gaps.push(Interval::new(next, self.top));
            gaps.retain(|gap| !gap.is_empty());
            gaps
        })
    }

    /// The ranges, cut off at the highest address, and then sorted and merged.
    fn blocks(&self) -> IntervalSet {
        let addresses = Interval::new(0, self.top);
        self.ranges.iter().map(|range| range.intersection(addresses)).collect()
    }
}

fn lowest(gaps: &[Interval]) -> Result<Answer> {
    Ok(gaps.first().context("every address is blocked")?.first.into())
}

fn total(gaps: &[Interval]) -> Answer {
    gaps.iter().map(|gap| gap.len()).sum::<u128>().into()
}

fn range(input: &[u8]) -> Parsed<'_, Interval> {
    let (rest, (first, last)) = (integer::<u32>, integer::<u32>.after("-")).parse(input)?;
    if last < first {
        return rejected(input, "a range cannot end before it starts");
    }
    Ok((rest, Interval::new(first.into(), last.into())))
}
