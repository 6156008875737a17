//! # Full of Hot Air
//!
//! Each line is a number in SNAFU: base 5, with the digits `=`, `-`, `0`, `1` and `2` for −2 to 2.
//! The task is to write their sum in the same way.
//!
//! This is a [signed-digit representation], like [balanced ternary]. We read a number by
//! [Horner's method], as in any base: multiply by 5 and add the next digit. We write one by taking
//! remainders from the right, also as in any base. But 3 and 4 have no digit, so they are written
//! as −2 and −1, and one more five is carried into the next place. Here is 73:
//!
//! ```text
//! 73 = 15 × 5 − 2     =
//! 15 =  3 × 5 + 0     0
//!  3 =  1 × 5 − 2     =
//!  1 =  0 × 5 + 1     1     so 73 is 1=0=
//! ```
//!
//! ## House rules
//!
//! Numbers may be zero or negative. Each has at most 54 digits, and every sum so far must fit 128
//! bits with its sign.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/25), by Eric Wastl.
//!
//! [signed-digit representation]: https://en.wikipedia.org/wiki/Signed-digit_representation
//! [balanced ternary]: https://en.wikipedia.org/wiki/Balanced_ternary
//! [Horner's method]: https://en.wikipedia.org/wiki/Horner%27s_method

mod explain;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use std::iter::successors;

use common::parse::{self, Parsed, lines, rejected, run};
use common::prelude::*;

/// The fuel that each balloon needs.
#[derive(Clone, Debug)]
pub struct Fuel {
    amounts: Vec<i128>,
}

/// The digits for −2 to 2.
const DIGITS: &[u8; 5] = b"=-012";

/// Any number of this many digits fits 128 bits.
const MAX_DIGITS: usize = 54;

impl Puzzle for Fuel {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 25;
    const NAME: &str = "full-of-hot-air";
    const TITLE: &str = "Full of Hot Air";
    const SUMMARY: &str = "Add up numbers that are written with unusual digits";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("2=-1=0")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { amounts: parse::all(input, lines(number))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(snafu(self.total()?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Fuel {
    fn total(&self) -> Result<i128> {
        self.amounts.iter().copied().try_fold(0, i128::checked_add).or_overflow()
    }
}

fn snafu(number: i128) -> String {
    let digits: Vec<_> = places(number).map(|(_, digit)| symbol(digit)).collect();
    digits.iter().rev().collect()
}

/// Splits a number into fives and a last digit, then splits the fives likewise, until none are left.
fn places(number: i128) -> impl Iterator<Item = (i128, i128)> {
    let split = |number: i128| match (number.div_euclid(5), number.rem_euclid(5)) {
        (fives, digit @ 0..=2) => (fives, digit),
        (fives, remainder) => (fives + 1, remainder - 5),
    };
    successors(Some(split(number)), move |&(fives, _)| (fives != 0).then(|| split(fives)))
}

fn symbol(digit: i128) -> char {
    DIGITS[(digit + 2) as usize].into()
}

fn value(symbol: u8) -> i8 {
    match symbol {
        b'=' => -2,
        b'-' => -1,
        _ => (symbol - b'0').cast_signed(),
    }
}

fn number(input: &[u8]) -> Parsed<'_, i128> {
    let is_digit = |symbol| matches!(symbol, b'=' | b'-' | b'0'..=b'2');
    let (rest, symbols) = run("`=`, `-`, `0`, `1` or `2`", is_digit)(input)?;
    if symbols.len() > MAX_DIGITS {
        return rejected(input, "a number has at most 54 digits");
    }
    Ok((rest, symbols.iter().fold(0, |number, &symbol| 5 * number + i128::from(value(symbol)))))
}
