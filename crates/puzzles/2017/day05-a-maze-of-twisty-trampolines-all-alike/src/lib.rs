//! # A Maze of Twisty Trampolines, All Alike
//!
//! Each offset in a list says how far to jump from it, and goes up by one after it is used. Part one
//! counts the jumps from the first offset until one leaves the list. In part two an offset of 3 or
//! more goes down by one instead.
//!
//! The [`plain`] solution simply makes the jumps, and so do we in part one. Each uses the offset as it
//! was before the change:
//!
//! ```text
//! jumps   offsets          the brackets show where we are
//!   0     (1)  -1    2
//!   1      2  (-1)   2
//!   2     (2)   0    2
//!   3      3    0   (2)
//!   4      3    0    3     outside
//! ```
//!
//! Why does this always end? If it did not, some offsets would be used for ever. Each of those would
//! in time become positive and stay so, and jumps that only go forwards must leave the list. That is
//! a proof of [termination], but it does not say that the end comes soon. In part two the offsets
//! settle at 2 and 3, so after every jump back we creep forwards again in small hops. An official input
//! takes some 25 million jumps.
//!
//! We make most of those in bulk. An offset does the same to its first, second and later visitors,
//! whenever they come. So it is enough to know how many visits each offset gets:
//!
//! ```text
//! offset   visits   its jumps
//!   -2        9     -2 -1 0 1, and then 2 3 2 3 2
//!   -2     1000     -2 -1 0 1, and then 498 each of 2 and 3
//! ```
//!
//! By the end, nearly every offset has made all its backward jumps. `bulk.rs` guesses that all but the
//! last few have, which tells it how often the walk jumps back to each place. One pass from left to right
//! then counts the visits. Only the jumps that the last few offsets cause are made one at a time. An
//! exact check says whether the guess was right. If no guess is, we make every jump.
//!
//! ## House rules
//!
//! Offsets fit 32 bits. The list can be left at either end. A part gives up after making 300 million
//! jumps one at a time.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/5), by Eric Wastl.
//!
//! [termination]: https://en.wikipedia.org/wiki/Termination_analysis

mod bulk;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer, lines};
use common::prelude::*;

/// The list of jump offsets.
#[derive(Clone, Debug)]
pub struct Maze {
    offsets: Vec<i64>,
    /// How each part ends, so that the explanation need not make the jumps again.
    escapes: [Shared<Escape>; 2],
}

/// How things stand after the last jump.
#[derive(Clone, Debug)]
struct Escape {
    offsets: Vec<i64>,
    position: i64,
    jumps: u64,
}

const MAX_JUMPS: usize = 300_000_000;

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 5;
    const NAME: &str = "a-maze-of-twisty-trampolines-all-alike";
    const TITLE: &str = "A Maze of Twisty Trampolines, All Alike";
    const SUMMARY: &str = "Count the jumps that it takes to leave a list of changing offsets";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("10")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let offsets = parse::all(input, lines(integer::<i32>.map(i64::from)))?;
        Ok(Self { offsets, escapes: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.escape(Part::One)?.jumps.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.escape(Part::Two)?.jumps.into())
    }
}

impl Maze {
    fn escape(&self, part: Part) -> Result<&Escape> {
        self.escapes[part.index()].get(|| match part {
            Part::One => run(self.offsets.clone(), raise),
            Part::Two => match bulk::escape(&self.offsets) {
                Some(escape) => Ok(escape),
                None => run(self.offsets.clone(), settle),
            },
        })
    }
}

/// Jumps until the position is outside the list. `change` gives an offset's next value.
fn run(mut offsets: Vec<i64>, change: impl Fn(i64) -> i64) -> Result<Escape> {
    let too_long = || anyhow!("the way out takes over {} million jumps", MAX_JUMPS / 1_000_000);
    let mut budget = Budget::new(MAX_JUMPS, too_long);
    let mut position = 0;
    let mut jumps = 0;
    while let Ok(index) = usize::try_from(position)
        && let Some(offset) = offsets.get_mut(index)
    {
        budget.spend(1)?;
        position += *offset;
        *offset = change(*offset);
        jumps += 1;
    }
    Ok(Escape { offsets, position, jumps })
}

fn raise(offset: i64) -> i64 {
    offset + 1
}

fn settle(offset: i64) -> i64 {
    if offset >= 3 { offset - 1 } else { offset + 1 }
}
