//! # Hot Springs
//!
//! Each row of springs is a line of a [nonogram]: springs that work (`.`), are damaged (`#`) or are
//! unknown (`?`), and then the sizes of the damaged groups. Part one counts the arrangements that
//! fit. Part two first unfolds each row into five copies, joined by `?`.
//!
//! Part two has trillions of arrangements, so they must be counted without being listed. The
//! [`plain`] solution reads a row spring by spring, and keeps a count for each state: so many
//! groups are finished, and the next is so long. That is [dynamic programming], and so is the
//! solver, but it places a whole group at a time.
//!
//! Give every group one working spring after it, its *gap*, and let the last gap hang over the end
//! of the row. Now push the groups to the left as far as they go. The springs left over are the
//! *slack*, and no group can be shifted right by more than that. So we need one number for each
//! shift: the ways to place the groups so far that let the next group have that shift.
//!
//! Placing a group turns those numbers into their [running sum], because a group with one shift
//! allows the next to have that shift or any larger one. Here is `????#? 1,2`, whose slack is 2:
//!
//! ```text
//!                ????#?    ways before   running sum
//! first group    #.        1             1
//!                .#.       1             2
//!                ..#.      1             3
//! second group     ##.     1             0   its gap would be on the #
//!                  .##.    2             2
//!                  ..##.   3             5   the answer
//! ```
//!
//! A shift at which the group would cover a `.` adds nothing. A gap on a `#` resets the sum to 0,
//! because every placing so far would leave that `#` uncovered.
//!
//! Each sum has to wait for the one before it, but different rows are independent. So if all rows
//! are as short as official ones, part two takes eight of them through these steps side by side,
//! with [SIMD] instructions. That is in `lanes.rs`. If a count there outgrows 63 bits, we start
//! again, a row at a time.
//!
//! ## House rules
//!
//! A row has at least one group, and sizes are 1 to 65,535. A row that nothing fits counts 0.
//! Counts must fit 128 bits, as must those on the way to them. A part may give up after 400 million
//! steps, where a row takes its groups times its slack; an official input needs a thousandth of
//! that. An input is at most 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/12), by Eric Wastl.
//!
//! [nonogram]: https://en.wikipedia.org/wiki/Nonogram
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [running sum]: https://en.wikipedia.org/wiki/Prefix_sum
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod explain;
mod generate;
mod lanes;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;

use common::Rows;
use common::parse::{self, among, each, gap, integer_in, lines, run};
use common::prelude::*;

const WORKING: u8 = b'.';
const DAMAGED: u8 = b'#';
const UNKNOWN: u8 = b'?';

/// The copies of a row in part two.
const COPIES: usize = 5;

/// The condition records.
#[derive(Clone, Debug, Default)]
pub struct Records {
    springs: Rows<u8>,
    /// For each row, the sizes of its groups of damaged springs.
    groups: Rows<u16>,
}

/// Counts arrangements, and keeps its arrays from one row to the next.
struct Counter {
    gaps: Vec<Gap>,
    /// For each shift, the ways to place the groups so far that let the next group have that shift.
    ways: Vec<u128>,
    budget: Budget,
}

/// A spring, seen as the possible gap after a group.
#[derive(Clone, Copy)]
struct Gap {
    may_work: bool,
    /// The size of the largest group that fits directly before it.
    room: u32,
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
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut records = Self::default();
        let row = |input| {
            let (input, springs) = run("`.`, `#` or `?`", among(b".#?")).before(gap)(input)?;
            for &spring in springs {
                records.springs.push(spring);
            }
            let size = integer_in(1.., "a group has at least one spring");
            let end = each(",", size, |size| records.groups.push(size))(input);
            records.springs.end_row();
            records.groups.end_row();
            end
        };
        parse::all(input, lines(row))?;
        Ok(records)
    }

    fn part_one(&self) -> Result<Answer> {
        self.total(|counter, springs, groups| counter.count(springs, groups, 1))
    }

    fn part_two(&self) -> Result<Answer> {
        match lanes::total(self) {
            Some(total) => Ok(total.into()),
            None => self.total(|counter, springs, groups| counter.count(springs, groups, COPIES)),
        }
    }
}

impl Records {
    /// Adds up a count over all the rows.
    fn total(&self, count: impl Fn(&mut Counter, &[u8], &[u16]) -> Result<u128>) -> Result<Answer> {
        let mut counter = Counter::new();
        let mut total = 0_u128;
        for (springs, groups) in self.springs.iter().zip(self.groups.iter()) {
            total = total.checked_add(count(&mut counter, springs, groups)?).or_overflow()?;
        }
        Ok(total.into())
    }
}

impl Counter {
    fn new() -> Self {
        let budget = Budget::new(400_000_000, || anyhow!("the rows are too long to count"));
        Self { gaps: Vec::new(), ways: Vec::new(), budget }
    }

    /// The arrangements of a row that is unfolded into so many copies.
    fn count(&mut self, springs: &[u8], groups: &[u16], copies: usize) -> Result<u128> {
        let Some(spare) = spare(springs, groups) else { return Ok(0) };
        let slack = copies * spare;
        self.budget.spend((copies * groups.len()).saturating_mul(slack + 1))?;
        self.unfold(springs, copies);

        // The first group may have any shift that does not take it past a `#`.
        let mut is_clear = true;
        self.ways.clear();
        self.ways.extend(self.gaps[..=slack].iter().map(|gap| {
            let ways = u128::from(is_clear);
            is_clear &= gap.may_work;
            ways
        }));
        let mut start = 0;
        for _ in 0..copies {
            for &size in groups {
                let end = start + usize::from(size);
                place(&mut self.ways, size.into(), &self.gaps[end..])?;
                start = end + 1;
            }
        }
        Ok(self.ways[slack])
    }

    /// Notes a gap for each spring. The `?` after the last copy is only ever the last group's gap.
    fn unfold(&mut self, springs: &[u8], copies: usize) {
        // A group can begin in the previous copy, so counting starts from that copy's last `.`.
        // The same gaps serve for the first copy, because no group is tried before the row's start.
        let tail = springs.iter().rev().take_while(|&&spring| spring != WORKING);
        // A row is under 4 MiB, so this fits.
        let mut room = 1 + tail.count() as u32;
        self.gaps.clear();
        self.gaps.extend(springs.iter().chain(&[UNKNOWN]).map(|&spring| {
            let gap = Gap { may_work: spring != DAMAGED, room };
            room = select_unpredictable(spring == WORKING, 0, room + 1);
            gap
        }));
        for _ in 1..copies {
            self.gaps.extend_from_within(..=springs.len());
        }
    }
}

/// The slack of one copy of a row, if its groups fit at all.
fn spare(springs: &[u8], groups: &[u16]) -> Option<usize> {
    let mut needs = groups.iter().map(|&size| usize::from(size) + 1);
    needs.try_fold(springs.len() + 1, usize::checked_sub)
}

/// Places one more group, whose gap is `gaps[shift]` at each shift. It fails if a sum overflows.
fn place(ways: &mut [u128], size: u32, gaps: &[Gap]) -> Result<()> {
    let mut sum = 0_u128;
    for (ways, gap) in ways.iter_mut().zip(gaps) {
        // These two choices are too irregular for the processor to predict as branches.
        sum = sum.checked_add(*select_unpredictable(gap.room >= size, &*ways, &0)).or_overflow()?;
        sum = select_unpredictable(gap.may_work, sum, 0);
        *ways = sum;
    }
    Ok(())
}
