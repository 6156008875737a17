//! # Cafeteria
//!
//! A database lists ranges of fresh ingredient IDs, which may overlap, and then the IDs in stock.
//! Part one counts the fresh IDs in stock, and part two all the IDs that are fresh.
//!
//! The [`plain`] solution tries each ID on every range. There are far too many IDs to do that in
//! part two, so there it tries one from each stretch between the ends of ranges.
//!
//! Merging the ranges does away with the overlaps. Sorted by their starts, each range either
//! reaches back to the one being built, and may extend it, or starts a new one:
//!
//! ```text
//! next range   merged so far
//! 1-6          1-6
//! 2-4          1-6            it lies inside, and adds nothing
//! 6-8          1-8
//! 11-12        1-8, 11-12     8 + 2 = 10 IDs
//! ```
//!
//! The merged ranges are in order and share no ID, so a [binary search] finds an ID's range, and
//! their lengths simply add up.
//!
//! ## House rules
//!
//! IDs fit 64 bits, and no range ends before it starts. An ID that is in stock twice counts twice.
//! An input is at most 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/5), by Eric Wastl.
//!
//! [binary search]: https://en.wikipedia.org/wiki/Binary_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, blank_line, checked, integer, lines, separated_pair};
use common::prelude::*;

/// The kitchen's database: the fresh ranges, and the IDs in stock.
#[derive(Clone, Debug)]
pub struct Database {
    ranges: Vec<Range>,
    stock: Vec<u64>,
    fresh: Shared<Vec<Range>>,
}

/// The IDs from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Range {
    first: u64,
    last: u64,
}

impl Puzzle for Database {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 5;
    const NAME: &str = "cafeteria";
    const TITLE: &str = "Cafeteria";
    const SUMMARY: &str = "Count the ingredients in stock whose IDs are in a fresh range";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3").part_two("14")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let database = separated_pair(lines(range), blank_line, lines(integer));
        let (ranges, stock) = parse::all(input, database)?;
        Ok(Self { ranges, stock, fresh: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.stock.iter().filter(|&&id| self.is_fresh(id)).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.fresh().iter().map(|range| range.len()).sum::<u128>().into())
    }
}

impl Database {
    /// The ranges, merged and in order.
    fn fresh(&self) -> &[Range] {
        self.fresh.get_or_init(|| {
            let mut ranges = self.ranges.clone();
            ranges.sort_unstable_by_key(|range| range.first);
            ranges.dedup_by(|next, kept| {
                let touches = next.first <= kept.last.saturating_add(1);
                if touches {
                    kept.last = kept.last.max(next.last);
                }
                touches
            });
            ranges
        })
    }

    fn is_fresh(&self, id: u64) -> bool {
        let fresh = self.fresh();
        let next = fresh.partition_point(|range| range.last < id);
        fresh.get(next).is_some_and(|range| range.first <= id)
    }
}

impl Range {
    fn len(self) -> u128 {
        u128::from(self.last - self.first) + 1
    }
}

fn range(input: &[u8]) -> Parsed<'_, Range> {
    let range = array("-", integer).map(|[first, last]| Range { first, last });
    checked(range, "a range may not end before it starts", |range| range.first <= range.last)(input)
}
