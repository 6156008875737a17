//! # The Treachery of Whales
//!
//! Crabs stand along a line, and must all move to one position for the least fuel. In part one
//! every step costs 1. In part two a crab's first step costs 1, its second 2, and so on.
//!
//! The [`plain`] solution tries every position, and adds up every crab's fuel for each.
//!
//! Ask instead how the total changes when the target moves from `t` to `t + 1`, with `k` of the `n`
//! crabs at or left of `t`.
//!
//! - In part one those `k` pay 1 more and the others 1 less. Moving right pays until half the crabs
//!   are behind, so the **median** is best.
//! - In part two those on the left pay for a step `t + 1 - p`, where `p` is their position, and the
//!   others save a step `p - t`. That adds up to `n × (t - mean) + k`. It is positive once `t`
//!   reaches the mean, and never positive while `t + 1` is at most the mean. So the best position
//!   is the **mean, rounded down or up**. Which of the two depends on `k`, not on which is nearer.
//!
//! ## House rules
//!
//! Positions may be negative. The crabs may meet where none of them stands.
//!
//! Positions fit 128 bits with their sign. Fuel past 128 bits is an overflow error for its part.
//! An input may be up to 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/7), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, each, integer};
use common::prelude::*;

/// The crabs' positions, of which there is at least one.
#[derive(Clone, Debug)]
pub struct Crabs(Vec<i128>);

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
        Ok(self.fuel(self.median(), Part::One).ok_or(Overflow)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.fuel(self.best_near_mean()?, Part::Two).ok_or(Overflow)?.into())
    }
}

impl Crabs {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn positions(&self) -> impl Iterator<Item = i128> {
        self.0.iter().copied()
    }

    /// The leftmost and the rightmost position.
    fn ends(&self) -> (i128, i128) {
        self.positions().fold((i128::MAX, i128::MIN), |(min, max), p| (min.min(p), max.max(p)))
    }

    /// The middle position, or the right one of the middle two, by quickselect.
    fn median(&self) -> i128 {
        *self.0.clone().select_nth_unstable(self.count() / 2).1
    }

    /// The mean position rounded down, and the remainder of that division.
    fn mean(&self) -> Result<(i128, usize), Overflow> {
        // If even the offsets from one crab overflow, they are too far apart for part two's fuel.
        let (origin, count) = (self.0[0], self.count() as i128);
        let add = |sum: i128, position: i128| sum.checked_add(position.checked_sub(origin)?);
        let sum = self.positions().try_fold(0, add).ok_or(Overflow)?;
        Ok((origin + sum.div_euclid(count), sum.rem_euclid(count) as usize))
    }

    /// The mean position, rounded down and rounded up.
    fn around_mean(&self) -> Result<[i128; 2], Overflow> {
        self.mean().map(|(down, remainder)| [down, down + i128::from(remainder > 0)])
    }

    /// Part two's best position. Moving on from the rounded-down mean costs `k` less the remainder.
    fn best_near_mean(&self) -> Result<i128, Overflow> {
        let (down, remainder) = self.mean()?;
        let at_or_left = self.positions().filter(|&position| position <= down).count();
        Ok(down + i128::from(at_or_left < remainder))
    }

    /// The fuel that all the crabs need to reach `target`, if it fits 128 bits.
    fn fuel(&self, target: i128, part: Part) -> Option<u128> {
        self.positions().try_fold(0, |total, p| cost(p.abs_diff(target), part)?.checked_add(total))
    }
}

/// The fuel that one crab needs for this many steps, if it fits 128 bits.
fn cost(steps: u128, part: Part) -> Option<u128> {
    match part {
        Part::One => Some(steps),
        // This is `steps × (steps + 1) / 2`, with the even factor halved first.
        Part::Two => steps.div_ceil(2).checked_mul(steps | 1),
    }
}
