//! # Seven Segment Search
//!
//! Each display has its seven wires crossed in its own way. A line of notes gives the ten patterns
//! that it can show, in no order, and then the patterns of its output. Part one counts the 1s, 4s,
//! 7s and 8s in the outputs, and part two adds the outputs up.
//!
//! The plain method tries all 5,040 ways to connect the wires, until one turns the ten patterns
//! into the ten digits.
//!
//! But crossing wires does not change how many of the ten patterns a wire is in. That count alone
//! gives away three segments, and leaves two pairs, which the patterns of 1, 4 and 7 then split.
//! With a pattern held as a set of bits, it all comes to a fixed row of bit operations, so `wiring`
//! does dozens of displays side by side.
//!
//! Only a deduced wiring shows that a line is valid, so that happens as the line is read.
//!
//! ## House rules
//!
//! The ten patterns must be the ten digits under some wiring, and every output one of them. A
//! pattern names no wire twice. An output may have any number of digits, and may start on the line
//! after its `|`, as it does in the puzzle's text.
//!
//! ## Limits
//!
//! A sum past 128 bits is an overflow error for part two.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/8), by Eric Wastl.

mod explain;
mod generate;
mod read;
mod usual;
mod wiring;

use common::prelude::*;

use crate::wiring::Wiring;

/// The number of digits in an official output.
const USUAL_DIGITS: usize = 4;

/// The notes on all the displays.
#[derive(Clone, Debug)]
pub struct Notes {
    /// The digits of every output, one display after another.
    digits: Vec<u8>,
    /// Where each display's digits end.
    ends: Vec<usize>,
    /// Kept for the explanation.
    first_wiring: Wiring,
}

impl Puzzle for Notes {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 8;
    const NAME: &str = "seven-segment-search";
    const TITLE: &str = "Seven Segment Search";
    const SUMMARY: &str = "Read displays whose wires are crossed";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("26").part_two("61229")];
    const SPACES: Spaces = Spaces::Trimmed;

    fn parse(input: &str) -> Result<Self> {
        Ok(common::parse::all(input, read::notes)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_easy(&self.digits).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sum = self.outputs().try_fold(0, |sum, digits| value(digits)?.checked_add(sum));
        Ok(sum.ok_or(Overflow)?.into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, input: &str) -> impl Iterator<Item = String> {
        generate::shrink(input)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }
}

impl Notes {
    fn outputs(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.digits[std::mem::replace(&mut start, end)..end])
    }
}

/// How many of the digits have a number of segments that no other digit has.
fn count_easy(digits: &[u8]) -> usize {
    const EASY: usize = 1 << 1 | 1 << 4 | 1 << 7 | 1 << 8;
    digits.iter().map(|digit| EASY >> digit & 1).sum()
}

/// The number that the digits spell, if it fits 128 bits.
fn value(digits: &[u8]) -> Option<u128> {
    if let Ok(usual) = <[u8; USUAL_DIGITS]>::try_from(digits) {
        return Some(
            usual.into_iter().fold(0, |value, digit| value * 10 + u32::from(digit)).into(),
        );
    }
    digits.iter().try_fold(0_u128, |value, &digit| value.checked_mul(10)?.checked_add(digit.into()))
}
