//! # Timing is Everything
//!
//! A capsule falls past a stack of turning discs, one disc each second, and gets through a disc
//! only if that is at position 0. Part one asks for the first time at which to drop it. Part two
//! adds one more disc at the bottom.
//!
//! The [`plain`] solution tries the times 0, 1, 2 and so on, and has millions to get through.
//!
//! But each disc only cares about a remainder. A capsule that is dropped at time `t` reaches disc
//! `n` at time `t + n`, so `start + t + n` must be a multiple of that disc's size. The times that
//! suit one disc are evenly spaced, and so are the times that suit several:
//!
//! ```text
//! disc   size   start   times that suit it     times that suit all so far
//!    1      5       4   0, 5, 10, 15, …        0, 5, 10, 15, …
//!    2      2       1   1, 3, 5, 7, …          5, 15, 25, 35, …
//!    3     11       0   8, 19, 30, 41, …       85, 195, 305, …
//! ```
//!
//! That is the [Chinese remainder theorem]. By hand, go along the last column until you meet a time
//! that suits the next disc. The toolbox's `crt` finds that time directly, with the
//! [extended Euclidean algorithm].
//!
//! ## House rules
//!
//! The discs are numbered from 1, in order. The answer may be time 0. Official sizes are different
//! primes, but any will do; if two share a factor, there may be no time that suits both. The least
//! common multiple of the sizes must fit 64 bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/15), by Eric Wastl.
//!
//! [Chinese remainder theorem]: https://en.wikipedia.org/wiki/Chinese_remainder_theorem
//! [extended Euclidean algorithm]: https://en.wikipedia.org/wiki/Extended_Euclidean_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::{Congruence, crt};
use common::parse::{self, Parsed, integer_in, lines};
use common::prelude::*;

/// The discs, from the top down.
#[derive(Clone, Debug)]
pub struct Sculpture {
    discs: Vec<Disc>,
}

#[derive(Clone, Copy, Debug)]
struct Disc {
    /// The seconds that a capsule takes to reach it, which is also its number.
    depth: u64,
    /// How many positions it has.
    size: u64,
    /// Its position at time 0.
    start: u64,
}

/// The size of the disc that part two adds.
const EXTRA_SIZE: u64 = 11;

impl Puzzle for Sculpture {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 15;
    const NAME: &str = "timing-is-everything";
    const TITLE: &str = "Timing is Everything";
    const SUMMARY: &str = "Find the moment to drop a capsule through a stack of turning discs";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("85")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut depth = 0;
        let next_disc = |line| {
            depth += 1;
            disc(line, depth)
        };
        Ok(Self { discs: parse::all(input, lines(next_disc))? })
    }

    fn part_one(&self) -> Result<Answer> {
        first_time(&self.discs)
    }

    fn part_two(&self) -> Result<Answer> {
        first_time(&self.with_extra_disc())
    }
}

impl Sculpture {
    fn with_extra_disc(&self) -> Vec<Disc> {
        let mut discs = self.discs.clone();
        discs.push(Disc { depth: discs.len() as u64 + 1, size: EXTRA_SIZE, start: 0 });
        discs
    }
}

impl Disc {
    /// The times at which a capsule can be dropped, to find this disc at position 0.
    fn good_times(&self) -> Congruence {
        // This is where a capsule that is dropped at time 0 finds the disc.
        let position = (self.start + self.depth) % self.size;
        Congruence { remainder: (self.size - position) % self.size, modulus: self.size }
    }
}

fn first_time(discs: &[Disc]) -> Result<Answer> {
    let times = crt(discs.iter().map(Disc::good_times))?;
    Ok(times.context("no time suits all the discs")?.remainder.into())
}

/// The line of the disc at this depth.
fn disc(input: &[u8], depth: u64) -> Parsed<'_, Disc> {
    let number = integer_in(depth..=depth, "the discs are numbered 1, 2, 3 and so on");
    let size = integer_in(1..=u64::from(u32::MAX), "a disc has 1 to 4294967295 positions");
    let (input, (depth, size)) = (number.after("Disc #"), size.after(" has ")).parse(input)?;
    let start = integer_in(0..size, "a position is less than the number of positions");
    let (rest, start) =
        start.after(" positions; at time=0, it is at position ").before(".")(input)?;
    Ok((rest, Disc { depth, size, start }))
}
