//! # The Treachery of Whales
//!
//! Crabs stand along a line, and must all move to one position for the least fuel. In part one
//! every step costs 1. In part two a crab's first step costs 1, its second 2, and so on, which adds
//! up to a [triangular number].
//!
//! The [`plain`] solution tries every position, and adds up every crab's fuel for each. Here are
//! the totals for the crabs `0,1,2,4,12`, whose median is 2 and whose mean is 3.8:
//!
//! ```text
//! position     1    2    3    4    5
//! part one    16   15   16   17   20
//! part two    74   62   56   55   60
//! ```
//!
//! Ask instead how the total changes when the target moves from `t` to `t + 1`, with `k` of the `n`
//! crabs at or left of `t`.
//!
//! - In part one those `k` pay 1 more and the others 1 less. Moving right saves fuel until half the
//!   crabs are behind, so the [median] is best. [Quickselect] finds it without sorting.
//! - In part two a crab at `p` pays `t + 1 - p` more if it is on the left, and `p - t` less if it
//!   is on the right. That adds up to `n × (t - mean) + k`. It is positive once `t` reaches the
//!   mean, and never positive while `t + 1` is at most the mean. So the best position is the
//!   **mean, rounded down or up**. It is not always the nearer of the two, so we try both.
//!
//! ## House rules
//!
//! Positions may be negative, and fit 32 bits with their sign. The crabs may meet where none of
//! them stands. An input may be up to 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/7), by Eric Wastl.
//!
//! [triangular number]: https://en.wikipedia.org/wiki/Triangular_number
//! [median]: https://en.wikipedia.org/wiki/Median
//! [Quickselect]: https://en.wikipedia.org/wiki/Quickselect

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, each, integer};
use common::prelude::*;

/// The crabs' positions, of which there is at least one.
#[derive(Clone, Debug)]
pub struct Crabs(Vec<i32>);

impl Puzzle for Crabs {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 7;
    const NAME: &str = "the-treachery-of-whales";
    const TITLE: &str = "The Treachery of Whales";
    const SUMMARY: &str = "Line up the crabs for the least fuel";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("37").part_two("168")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut positions = Vec::with_capacity(input.len() / 3);
        parse::all(input, each(",", integer, |position| positions.push(position)))?;
        Ok(Self(positions))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.fuel(self.median(), Part::One).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [down, up] = self.around_mean().map(|target| self.fuel(target, Part::Two));
        Ok(down.min(up).into())
    }
}

impl Crabs {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn positions(&self) -> impl Iterator<Item = i32> {
        self.0.iter().copied()
    }

    /// The middle position, or the right one of the middle two.
    fn median(&self) -> i32 {
        *self.0.clone().select_nth_unstable(self.count() / 2).1
    }

    /// The mean position rounded down, and the remainder of that division.
    fn mean(&self) -> (i32, usize) {
        let sum: i64 = self.positions().map(i64::from).sum();
        let count = self.count() as i64;
        // A mean lies among the positions, so it fits.
        (sum.div_euclid(count) as i32, sum.rem_euclid(count) as usize)
    }

    /// The mean position, rounded down and rounded up.
    fn around_mean(&self) -> [i32; 2] {
        let (down, remainder) = self.mean();
        [down, down + i32::from(remainder > 0)]
    }

    /// The fuel that all the crabs need to reach `target`.
    fn fuel(&self, target: i32, part: Part) -> u128 {
        self.positions().map(|position| u128::from(cost(position.abs_diff(target), part))).sum()
    }
}

/// The fuel that one crab needs for this many steps.
fn cost(steps: u32, part: Part) -> u64 {
    let steps = u64::from(steps);
    match part {
        Part::One => steps,
        Part::Two => steps * (steps + 1) / 2,
    }
}
