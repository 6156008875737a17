//! # Secret Entrance
//!
//! A dial of 100 marks starts at 50 and is turned left and right. Part one counts the rotations
//! that end on 0, and part two every click that does.
//!
//! The [`plain`] solution turns the dial one click at a time.
//!
//! But the dial can be unrolled into a number line, on which its position is a [prefix sum] of the
//! rotations and 0 is every multiple of 100. Division that [rounds down] counts those multiples:
//! going right from `a` to `b` meets `⌊b / 100⌋ − ⌊a / 100⌋` of them. That includes `b` and leaves
//! out `a`, as it should. Going left, the end to include is the lower one, so both ends move down
//! by one first:
//!
//! ```text
//! rotation   from    to    clicks on 0
//! R250         50   300    ⌊300 / 100⌋ − ⌊50 / 100⌋  = 3
//! L5          300   295    ⌊299 / 100⌋ − ⌊294 / 100⌋ = 0
//! L95         295   200    ⌊294 / 100⌋ − ⌊199 / 100⌋ = 1
//! ```
//!
//! ## House rules
//!
//! The distances add up to at most 10¹⁸. A rotation by 0 makes no click, so if the dial is on 0 it
//! counts in part one but not in part two.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/1), by Eric Wastl.
//!
//! [prefix sum]: https://en.wikipedia.org/wiki/Prefix_sum
//! [rounds down]: https://en.wikipedia.org/wiki/Floor_and_ceiling_functions

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, among, byte, error_at, integer_in, lines};
use common::prelude::*;

/// The marks round the dial.
const MARKS: i64 = 100;

/// Where the dial points at first.
const START: i64 = 50;

/// The rotations of the safe's dial.
#[derive(Clone, Debug)]
pub struct Safe {
    /// The clicks of each, which are negative to the left.
    rotations: Vec<i64>,
}

/// One rotation, between two positions on the unrolled dial.
#[derive(Clone, Copy, Debug)]
struct Sweep {
    from: i64,
    to: i64,
}

impl Puzzle for Safe {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 1;
    const NAME: &str = "secret-entrance";
    const TITLE: &str = "Secret Entrance";
    const SUMMARY: &str = "Count how often a safe's dial stops at zero";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3").part_two("6")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let rotations = parse::all(input, lines(rotation))?;
        let total: u128 = rotations.iter().map(|clicks| u128::from(clicks.unsigned_abs())).sum();
        ensure!(
            total <= 10_u128.pow(18),
            error_at(input, input, "the distances add up to more than 10^18")
        );
        Ok(Self { rotations })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sweeps().filter(|sweep| sweep.ends_on_zero()).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.sweeps().map(Sweep::clicks_on_zero).sum::<u64>().into())
    }
}

impl Safe {
    fn sweeps(&self) -> impl Iterator<Item = Sweep> {
        self.rotations.iter().scan(START, |position, clicks| {
            let from = *position;
            *position += clicks;
            Some(Sweep { from, to: *position })
        })
    }
}

impl Sweep {
    fn ends_on_zero(self) -> bool {
        self.to % MARKS == 0
    }

    fn clicks_on_zero(self) -> u64 {
        let leftwards = i64::from(self.to < self.from);
        lap(self.from - leftwards).abs_diff(lap(self.to - leftwards))
    }
}

/// Which hundred a position is in. Unlike `/`, this rounds down below zero too.
fn lap(position: i64) -> i64 {
    position.div_euclid(MARKS)
}

#[inline]
fn rotation(input: &[u8]) -> Parsed<'_, i64> {
    let (input, side) = byte("`L` or `R`", among(b"LR"))(input)?;
    let (rest, distance) = integer_in(0_i64.., "a distance is not negative")(input)?;
    Ok((rest, distance * if side == b'L' { -1 } else { 1 }))
}
