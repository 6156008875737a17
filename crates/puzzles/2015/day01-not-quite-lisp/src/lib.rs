//! # Not Quite Lisp
//!
//! Santa starts on floor 0, and goes up a floor for each `(` and down a floor for each `)`. Part one
//! asks where he ends up. Part two asks which step first takes him into the basement, at floor −1.
//!
//! The brackets only look as if they should be matched. Read them as +1 and −1, and the floors are
//! their running totals, which are also called [prefix sums]:
//!
//! ```text
//! position    1   2   3   4   5   6   7
//! bracket     (   )   )   )   (   (   (
//! floor       1   0  −1  −2  −1   0   1
//! ```
//!
//! Part one is the last total, 1. Part two is the position of the first −1, which is 3. In Rust,
//! `scan` makes an iterator of running totals, so both parts can use the same one.
//!
//! ## House rules
//!
//! The input is one line, with nothing but brackets. If Santa never enters the basement, part two has
//! no answer.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/1), by Eric Wastl.
//!
//! [prefix sums]: https://en.wikipedia.org/wiki/Prefix_sum

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, run};
use common::prelude::*;

/// Santa's directions.
#[derive(Clone, Debug)]
pub struct Directions {
    /// Each is 1 for up, or −1 for down.
    steps: Vec<i8>,
}

const BASEMENT: i64 = -1;

impl Puzzle for Directions {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 1;
    const NAME: &str = "not-quite-lisp";
    const TITLE: &str = "Not Quite Lisp";
    const SUMMARY: &str = "Follow brackets up and down the floors of a building";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("3"),
        Example::new(include_str!("../example2.txt")).part_two("5"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let brackets = parse::all(input, run("`(` or `)`", |byte| matches!(byte, b'(' | b')')))?;
        let steps = brackets.iter().map(|&bracket| if bracket == b'(' { 1 } else { -1 });
        Ok(Self { steps: steps.collect() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.last_floor().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.first_in_basement()?.into())
    }
}

impl Directions {
    /// The floor after each step.
    fn floors(&self) -> impl Iterator<Item = i64> {
        self.steps.iter().scan(0, |floor, &step| {
            *floor += i64::from(step);
            Some(*floor)
        })
    }

    fn last_floor(&self) -> i64 {
        self.floors().last().unwrap_or(0)
    }

    /// The position, counted from 1, of the first step that ends in the basement.
    fn first_in_basement(&self) -> Result<usize> {
        let index = self.floors().position(|floor| floor == BASEMENT);
        Ok(index.context("Santa never enters the basement")? + 1)
    }
}
