//! # Hot Springs
//!
//! Each row of springs is a line of a **nonogram**: springs that work (`.`), are damaged (`#`) or are
//! unknown (`?`), and the sizes of the damaged groups. Part one counts the arrangements that fit. Part two
//! first unfolds each row into five copies, joined by `?`.
//!
//! The [`plain`] solution reads a row spring by spring, and counts the ways to be at each point of each
//! group. That is **dynamic programming** already, and so is this, but it places a whole group at a time.
//!
//! Give every group one working spring after it, and push them all to the left. The springs to spare are
//! the *slack*, and no group can move further than that. So one short array is enough: for each distance up
//! to the slack, the ways to place the groups so far that leave the next free to start that far along.
//! Placing another group turns the array into a **running sum**, of the places where that group fits. A `#`
//! resets the sum, since the gap after a group cannot cover it.
//!
//! Each sum waits for the one before, but rows are independent. So they are sorted by shape, and **SIMD**
//! counts four alike at once (see `lanes.rs`). A row too long for that, or with too many arrangements, is
//! counted by itself.
//!
//! ## House rules
//!
//! A row has at least one group, and sizes are 1 to 65,535. A row that nothing fits counts 0. Counts must fit
//! 128 bits, as must those on the way to them. A part gives up after 400 million steps, where a row takes its
//! groups times its slack. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/12), by Eric Wastl.

mod explain;
mod generate;
mod lanes;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;

use common::Rows;
use common::parse::{self, Parsed, each, gap, integer_in, lines, run};
use common::prelude::*;
use common::simd::{dispatch, level};
use lanes::{LANES, ShortRow, Space};

const WORKING: u8 = b'.';
const DAMAGED: u8 = b'#';
const UNKNOWN: u8 = b'?';

/// The copies of a row in part two.
const UNFOLDED: usize = 5;

const MOST_STEPS: usize = 400_000_000;

/// The condition records.
#[derive(Clone, Debug, Default)]
pub struct Records {
    springs: Rows<u8>,
    groups: Rows<u16>,
    counts: [Shared<Vec<u128>>; 2],
}

/// Counts arrangements, and keeps its arrays from one row to the next.
struct Counter {
    /// For each spring of the unfolded row: how many in a row, from there
    /// on, may be damaged.
    room: Vec<u16>,
    /// Whether each may work, and one more for the gap after the last.
    may_work: Vec<bool>,
    ways: Vec<u128>,
    budget: Budget,
}

impl Puzzle for Records {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 12;
    const NAME: &str = "hot-springs";
    const TITLE: &str = "Hot Springs";
    const SUMMARY: &str = "Count the ways to fill in rows of a nonogram";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("21").part_two("525152")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut records = Self::default();
        parse::all(input, lines(|input| row(input, &mut records)))?;
        Ok(records)
    }

    fn part_one(&self) -> Result<Answer> {
        total(self.counts(Part::One)?)
    }

    fn part_two(&self) -> Result<Answer> {
        total(self.counts(Part::Two)?)
    }
}

impl Records {
    fn rows(&self) -> impl Iterator<Item = (&[u8], &[u16])> {
        self.springs.iter().zip(self.groups.iter())
    }

    /// The arrangements of each row.
    fn counts(&self, part: Part) -> Result<&Vec<u128>> {
        let copies = if part == Part::One { 1 } else { UNFOLDED };
        self.counts[part.index()].get(|| {
            let mut counter = Counter::new();
            let counts = self.short_counts(copies, &mut counter.budget)?;
            let count = |((springs, groups), count): (_, Option<u64>)| match count {
                Some(count) => Ok(count.into()),
                None => counter.count(springs, groups, copies),
            };
            self.rows().zip(counts).map(count).collect()
        })
    }

    /// The arrangements of those rows that can be counted side by side.
    fn short_counts(&self, copies: usize, budget: &mut Budget) -> Result<Vec<Option<u64>>> {
        let (mut shapes, mut most) = (Vec::with_capacity(self.springs.len()), 0);
        for (index, (springs, groups)) in self.rows().enumerate() {
            if let Some(slack) = slack(springs, groups, 1)
                && ShortRow::can_hold(springs, copies)
            {
                budget.spend(copies * groups.len() * (copies * slack + 1))?;
                let shape = groups.len() * 64 + slack;
                shapes.push((shape, (index, shape)));
                most = shape.max(most);
            }
        }
        // A counting sort, by groups and then by slack, which is below 64 in one copy.
        let sorted = Rows::grouped(most + 1, &shapes);
        let (mut counts, mut space) = (vec![None; self.springs.len()], Space::default());
        for alike in sorted.items().chunk_by(|a, b| a.1 / 64 == b.1 / 64) {
            for batch in alike.chunks(LANES) {
                let rows = std::array::from_fn(|lane| {
                    let (index, shape) = batch[lane.min(batch.len() - 1)];
                    ShortRow::new(&self.springs[index], &self.groups[index], copies, shape % 64)
                });
                let found =
                    dispatch!(level(), simd => lanes::count(simd, &rows, copies, &mut space));
                for (lane, &(index, _)) in batch.iter().enumerate() {
                    counts[index] = found.map(|found| found[lane]);
                }
            }
        }
        Ok(counts)
    }
}

/// The springs to spare in all the copies, if the groups fit at all.
fn slack(springs: &[u8], groups: &[u16], copies: usize) -> Option<usize> {
    let needed: usize = groups.iter().map(|&size| usize::from(size) + 1).sum();
    Some(copies * (springs.len() + 1).checked_sub(needed)?)
}

fn total(counts: &[u128]) -> Result<Answer> {
    Ok(counts.iter().copied().try_fold(0, u128::checked_add).or_overflow()?.into())
}

impl Counter {
    fn new() -> Self {
        let budget = Budget::new(MOST_STEPS, || anyhow!("the rows are too long to count"));
        Self { room: Vec::new(), may_work: Vec::new(), ways: Vec::new(), budget }
    }

    fn count(&mut self, springs: &[u8], groups: &[u16], copies: usize) -> Result<u128> {
        let Some(slack) = slack(springs, groups, copies) else { return Ok(0) };
        self.budget.spend((copies * groups.len()).saturating_mul(slack + 1))?;
        self.unfold(springs, copies);
        self.place(groups.iter().cycle().take(copies * groups.len()), slack).or_overflow()
    }

    fn unfold(&mut self, springs: &[u8], copies: usize) {
        self.room.clear();
        self.may_work.clear();
        for _ in 0..copies {
            self.room.extend(springs.iter().map(|&spring| u16::from(spring != WORKING)));
            self.may_work.extend(springs.iter().map(|&spring| spring != DAMAGED));
            self.room.push(1);
            self.may_work.push(true);
        }
        let mut ahead = 0_u16;
        self.room.pop();
        for room in self.room.iter_mut().rev() {
            ahead = select_unpredictable(*room == 0, 0, ahead.saturating_add(1));
            *room = ahead;
        }
    }

    /// The ways to place all the groups, unless a sum overflows.
    fn place<'a>(&mut self, groups: impl Iterator<Item = &'a u16>, slack: usize) -> Option<u128> {
        let ways = &mut self.ways;
        // The first group cannot start after the first `#`.
        let latest = self.may_work.iter().position(|&works| !works).unwrap_or(slack);
        ways.clear();
        ways.extend((0..=slack).map(|distance| u128::from(distance <= latest)));

        let mut start = 0;
        for &size in groups {
            let (end, mut sum) = (start + usize::from(size), 0_u128);
            let springs = self.room[start..].iter().zip(&self.may_work[end..]);
            for (ways, (&room, &gap_may_work)) in ways.iter_mut().zip(springs) {
                sum = sum.checked_add(select_unpredictable(room >= size, *ways, 0))?;
                sum = select_unpredictable(gap_may_work, sum, 0);
                *ways = sum;
            }
            start = end + 1;
        }
        Some(ways[slack])
    }
}

/// Adds a row to the records.
fn row<'a>(input: &'a [u8], records: &mut Records) -> Parsed<'a, ()> {
    let is_spring = |spring| (spring == WORKING) | (spring == DAMAGED) | (spring == UNKNOWN);
    let (input, springs) = run("`.`, `#` or `?`", is_spring).before(gap)(input)?;
    for &spring in springs {
        records.springs.push(spring);
    }
    let size = integer_in(1.., "a group has at least one spring");
    let (rest, ()) = each(",", size, |size| records.groups.push(size))(input)?;
    records.springs.end_row();
    records.groups.end_row();
    Ok((rest, ()))
}
