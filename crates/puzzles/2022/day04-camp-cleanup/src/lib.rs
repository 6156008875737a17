//! # Camp Cleanup
//!
//! Each line gives a pair of elves a range of sections each. Part one counts the pairs in which one
//! range contains the other, and part two those that overlap at all.
//!
//! The [`plain`] solution goes through the sections one by one.
//!
//! But the intersection of two [intervals] needs only their ends: it runs from the later start to
//! the earlier end. Two ranges overlap if that is not empty, and one contains the other if it is
//! the whole of either.
//!
//! ```text
//! pair       later start  earlier end
//! 1-9,4-5         4            5        all of 4-5: contained
//! 1-5,5-9         5            5        one section: they overlap
//! 1-3,6-9         6            3        backwards: nothing is shared
//! ```
//!
//! ## House rules
//!
//! A range includes both its ends, which fit 63 bits, and does not run backwards.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/4), by Eric Wastl.
//!
//! [intervals]: https://en.wikipedia.org/wiki/Interval_(mathematics)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Interval;
use common::parse::{self, Parsed, integer_in, lines, rejected};
use common::prelude::*;

/// The sections of every pair of elves.
#[derive(Clone, Debug)]
pub struct Assignments {
    pairs: Vec<Pair>,
}

type Pair = (Interval, Interval);

impl Puzzle for Assignments {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 4;
    const NAME: &str = "camp-cleanup";
    const TITLE: &str = "Camp Cleanup";
    const SUMMARY: &str = "Count the pairs in which one range contains the other";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("2").part_two("4")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { pairs: parse::all(input, lines((range, range.after(","))))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.count(is_nested).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.count(Interval::overlaps).into())
    }
}

impl Assignments {
    fn count(&self, test: impl Fn(Interval, Interval) -> bool) -> usize {
        self.pairs.iter().filter(|&&(a, b)| test(a, b)).count()
    }
}

fn is_nested(a: Interval, b: Interval) -> bool {
    let shared = a.intersection(b);
    shared == a || shared == b
}

#[inline(always)]
fn range(input: &[u8]) -> Parsed<'_, Interval> {
    let (rest, first) = section(input)?;
    let (rest, last) = section.after("-")(rest)?;
    if last < first {
        return rejected(input, "a range cannot run backwards");
    }
    Ok((rest, Interval::new(first, last)))
}

#[inline(always)]
fn section(input: &[u8]) -> Parsed<'_, i64> {
    integer_in(0.., "a section's number is not negative")(input)
}
