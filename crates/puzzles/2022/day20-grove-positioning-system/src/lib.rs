//! # Grove Positioning System
//!
//! Numbers stand in a circle. To mix them, each in its original order moves as many places as its
//! value. The answer adds up the 1000th, 2000th and 3000th numbers after the 0. Part two first
//! multiplies them all by a key, and mixes ten times.
//!
//! A number that moves passes only the *others*, so its move counts [modulo] n − 1. Values repeat,
//! so a number is known by its line. The [`plain`] solution keeps the lines in one vector, and has
//! to search and shift thousands of them for each move.
//!
//! We cut that vector into short blocks, which is known as square-root decomposition, and note the
//! position at which each starts. A line keeps one seat in its block, and the seat holds its
//! *rank*: how many of the block's lines come before it. Its position is the start plus the rank,
//! with no search. Empty seats (`-`) rank last. Here `b` moves three places, and no other line
//! changes its seat:
//!
//! ```text
//! order          start  seats and ranks    start  seats and ranks
//! a b c d e f      0    a0 b1 c2 -3          3    d0 e1 f2 -3
//! a c d e b f      0    a0 -3 c1 -2          2    d0 e1 f3 b2
//! ```
//!
//! A move lowers the later ranks in the block that it leaves, raises them in the one that it joins,
//! and corrects the starts. Those are short arrays of small numbers, so each takes a few [SIMD]
//! instructions. When a block fills up, all are dealt afresh.
//!
//! Every move corrects the starts of all the blocks. Ten times the numbers make ten times the moves
//! and ten times the blocks, so that share of the work grows a hundredfold.
//!
//! ## House rules
//!
//! There are up to 60,000 numbers, which fit 64 bits with their sign. Exactly one is 0.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/20), by Eric Wastl.
//!
//! [modulo]: https://en.wikipedia.org/wiki/Modular_arithmetic
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod circle;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use circle::mix;
use common::parse::{self, error_at, integer, lines};
use common::prelude::*;

/// The encrypted file.
#[derive(Clone, Debug)]
pub struct File {
    numbers: Vec<i64>,
}

/// Few enough for a position to fit 16 bits.
const MAX_NUMBERS: usize = 60_000;

/// Part two multiplies every number by this.
const KEY: i64 = 811_589_153;

impl Puzzle for File {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 20;
    const NAME: &str = "grove-positioning-system";
    const TITLE: &str = "Grove Positioning System";
    const SUMMARY: &str = "Mix a circle of numbers by moving each as far as its value";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3").part_two("1623178306")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let numbers = parse::all(input, lines(integer))?;
        let error = |line, why| error_at(input, input.lines().nth(line).unwrap_or(input), why);
        ensure!(numbers.len() <= MAX_NUMBERS, error(MAX_NUMBERS, "there are over 60,000 numbers"));
        let mut zeros = (0..numbers.len()).filter(|&line| numbers[line] == 0);
        match (zeros.next(), zeros.next()) {
            (None, _) => bail!(error(0, "no number is 0")),
            (_, Some(second)) => bail!(error(second, "only one number may be 0")),
            _ => Ok(Self { numbers }),
        }
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(grove_sum(&self.mixed(1, 1), 1).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(grove_sum(&self.mixed(KEY, 10), KEY).into())
    }
}

impl File {
    /// The numbers, not multiplied, after some rounds in which each moves `key` times its value.
    fn mixed(&self, key: i64, rounds: usize) -> Vec<i64> {
        let others = (self.numbers.len() as i64 - 1).max(1);
        let places = |number: &i64| (number.rem_euclid(others) * key % others) as usize;
        let moves: Vec<_> = self.numbers.iter().map(places).collect();
        mix(&moves, rounds).into_iter().map(|line| self.numbers[line]).collect()
    }
}

/// The 1000th, 2000th and 3000th numbers after the 0, times the key.
fn coordinates(circle: &[i64], key: i64) -> [i128; 3] {
    let zero = circle.iter().take_while(|&&number| number != 0).count();
    [1000, 2000, 3000].map(|it| i128::from(circle[(zero + it) % circle.len()]) * i128::from(key))
}

fn grove_sum(circle: &[i64], key: i64) -> i128 {
    coordinates(circle, key).iter().sum()
}
