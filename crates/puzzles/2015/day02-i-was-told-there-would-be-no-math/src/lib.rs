//! # I Was Told There Would Be No Math
//!
//! Each present is a box. Part one adds up the wrapping paper: a box's surface, plus its smallest
//! face again as slack. Part two adds up the ribbon: the shortest way round a box, plus its volume
//! for the bow.
//!
//! Both parts want the smallest face, which lies between the two shortest edges. So we sort each
//! box's lengths as we read it. However the box was turned, it then has one [canonical form], and
//! nothing more has to be compared:
//!
//! ```text
//! box      sorted   paper                        ribbon
//! 5x2x3    2 3 5    2 × (6 + 10 + 15) + 6 = 68   2 × (2 + 3) + 30 = 40
//! 4x1x4    1 4 4    2 × (4 + 4 + 16) + 4 = 52    2 × (1 + 4) + 16 = 26
//! ```
//!
//! ## House rules
//!
//! A length fits 32 bits, and may be 0. A volume then fits 96 bits, so the totals fit 128.
//!
//! The example's two boxes are from [the puzzle](https://adventofcode.com/2015/day/2), by Eric Wastl.
//!
//! [canonical form]: https://en.wikipedia.org/wiki/Canonical_form

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, array, integer, lines};
use common::prelude::*;

/// The elves' list of presents.
#[derive(Clone, Debug)]
pub struct Presents {
    presents: Vec<Present>,
}

/// The lengths of a box's edges.
#[derive(Clone, Copy, Debug)]
struct Present {
    short: u32,
    middle: u32,
    long: u32,
}

impl Puzzle for Presents {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 2;
    const NAME: &str = "i-was-told-there-would-be-no-math";
    const TITLE: &str = "I Was Told There Would Be No Math";
    const SUMMARY: &str = "Work out how much paper will wrap a list of boxes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("101").part_two("48")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let present = array("x", integer).map(Present::new);
        Ok(Self { presents: parse::all(input, lines(present))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total(Present::paper))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.total(Present::ribbon))
    }
}

impl Presents {
    fn total(&self, amount: fn(Present) -> u128) -> Answer {
        self.presents.iter().copied().map(amount).sum::<u128>().into()
    }
}

impl Present {
    fn new(mut lengths: [u32; 3]) -> Self {
        lengths.sort_unstable();
        let [short, middle, long] = lengths;
        Self { short, middle, long }
    }

    /// The lengths, shortest first, in a type that is wide enough for their product.
    fn lengths(self) -> [u128; 3] {
        [self.short, self.middle, self.long].map(u128::from)
    }

    fn paper(self) -> u128 {
        let [short, middle, long] = self.lengths();
        let surface = 2 * (short * middle + short * long + middle * long);
        let slack = short * middle;
        surface + slack
    }

    fn ribbon(self) -> u128 {
        let [short, middle, long] = self.lengths();
        let way_round = 2 * (short + middle);
        let bow = short * middle * long;
        way_round + bow
    }
}
