//! # Grove Positioning System
//!
//! Numbers stand in a circle. To mix them, each in its original order moves as many places as its
//! value. The answer adds up the 1000th, 2000th and 3000th numbers after the 0. Part two first
//! multiplies them all by a key, and mixes ten times.
//!
//! A number that moves passes only the *others*, so its move counts **modulo n − 1**. Values repeat,
//! so a number is known by its line. The [`plain`] solution keeps the lines in one vector, and has to
//! search and shift thousands of them for each move.
//!
//! **Square-root decomposition** cuts that vector into short blocks, and notes where each starts. A
//! number keeps one seat in its block, which holds its *rank* there, so its position is the start plus
//! the rank, with no search. A move lowers the later ranks in the block that it leaves, raises them in
//! the one that it joins, and corrects the starts. Those are short loops of a fixed length over small
//! numbers, which the compiler turns into **SIMD**. When a block fills up, all are dealt afresh.
//!
//! ## House rules
//!
//! There are up to 60,000 numbers, which fit 64 bits with their sign. Exactly one is 0.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/20), by Eric Wastl.

mod circle;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use circle::Circle;
use common::parse::{self, error_at, integer, lines};
use common::prelude::*;
use common::simd::{dispatch, level};

/// The encrypted file.
#[derive(Clone, Debug)]
pub struct File {
    numbers: Vec<i64>,
}

/// A number's index in the file.
type Line = u16;

const MOST_NUMBERS: usize = 60_000;

/// For each part, the key and how often to mix.
const RECIPES: [(i128, usize); 2] = [(1, 1), (811_589_153, 10)];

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
        ensure!(
            numbers.len() <= MOST_NUMBERS,
            error(MOST_NUMBERS, "there are over 60,000 numbers")
        );
        let mut zeros = (0..numbers.len()).filter(|&line| numbers[line] == 0);
        match (zeros.next(), zeros.next()) {
            (None, _) => bail!(error(0, "no number is 0")),
            (_, Some(second)) => bail!(error(second, "only one number may be 0")),
            _ => Ok(Self { numbers }),
        }
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.decrypt(Part::One).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.decrypt(Part::Two).into())
    }
}

impl File {
    fn decrypt(&self, part: Part) -> i128 {
        let (key, rounds) = RECIPES[part.index()];
        let numbers = self.times(key);
        coordinates(&from_zero(&numbers, &mix(&numbers, rounds))).iter().sum()
    }

    fn times(&self, key: i128) -> Vec<i128> {
        self.numbers.iter().map(|&number| i128::from(number) * key).collect()
    }
}

/// The order of the lines after some rounds of these moves.
fn mix(moves: &[i128], rounds: usize) -> Vec<Line> {
    let others = moves.len() as i128 - 1;
    if others == 0 {
        return vec![0];
    }
    let moves: Vec<_> = moves.iter().map(|places| places.rem_euclid(others) as usize).collect();
    let mut circle = Circle::new(moves.len());
    for _ in 0..rounds {
        dispatch!(level(), _ => circle.mix(&moves));
    }
    circle.order()
}

/// The numbers in this order, read round the circle from the 0.
fn from_zero(numbers: &[i128], order: &[Line]) -> Vec<i128> {
    let mut circle: Vec<_> = order.iter().map(|&line| numbers[usize::from(line)]).collect();
    let zero = circle.iter().take_while(|&&number| number != 0).count();
    circle.rotate_left(zero);
    circle
}

fn coordinates(from_zero: &[i128]) -> [i128; 3] {
    [1000, 2000, 3000].map(|place| from_zero[place % from_zero.len()])
}
