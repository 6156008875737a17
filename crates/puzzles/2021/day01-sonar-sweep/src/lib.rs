//! # Sonar Sweep
//!
//! The input is a list of depths. Part one counts the depths that are greater than the one before.
//! Part two does the same for the sums of three depths in a row.
//!
//! The [`plain`] solution adds up every window of three and compares the sums. But neighbouring
//! windows share two depths, so only the first and the last of the four decide:
//!
//! ```text
//! 5 + 9 + 4     = 18
//!     9 + 4 + 7 = 20     an increase, because 7 is greater than 5
//! ```
//!
//! So both parts compare each depth with a later one, which is one place on or three. Nothing is
//! added, so nothing can overflow.
//!
//! ## House rules
//!
//! A depth is any whole number that fits 64 bits with its sign. A list too short to have anything
//! to compare has no increases.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/1), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer, lines};
use common::prelude::*;

/// The depths that the sonar reports.
#[derive(Clone, Debug)]
pub struct Sweep {
    depths: Vec<i64>,
}

/// The number of depths that part two adds up.
const WINDOW: usize = 3;

impl Puzzle for Sweep {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 1;
    const NAME: &str = "sonar-sweep";
    const TITLE: &str = "Sonar Sweep";
    const SUMMARY: &str = "Count how often the depth increases";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7").part_two("5")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { depths: parse::all(input, lines(integer))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.increases(1).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.increases(WINDOW).into())
    }
}

impl Sweep {
    /// How many windows of this size have a greater sum than the one before.
    fn increases(&self, window: usize) -> usize {
        self.depths.windows(window + 1).filter(|both| both[0] < both[window]).count()
    }
}
