//! # Count Numbers
//!
//! Call a positive integer *clean* if none of its digits is a 1. Given N, part one asks how many
//! clean numbers there are up to N, and part two for the N-th clean number.
//!
//! The [`plain`] solution counts upwards and looks at the digits of every number. It would never
//! finish on an N of twenty digits.
//!
//! Clean numbers are written with nine digits, `0 2 3 4 5 6 7 8 9`, and follow each other like the
//! readings of an odometer that has those nine on each wheel. That is counting in base nine (see
//! [positional notation]), with the digits 1 to 8 written as 2 to 9:
//!
//! ```text
//! N                   1   2   …   8    9   10   11   …   25
//! N in base nine      1   2   …   8   10   11   12   …   27
//! N-th clean number   2   3   …   9   20   22   23   …   38
//! ```
//!
//! Part two reads this table downwards, and part one reads it upwards: a clean number's place in
//! the list is also the count of clean numbers up to it. If N is not clean, the last clean number
//! before it has the same count. To find that one, turn the first 1 into a 0 and every digit after
//! it into a 9, so that 3157 becomes 3099.
//!
//! ## House rules
//!
//! N is positive. Its digits may be grouped in threes, as in `1,000,000` or `1_000_000`. Any other
//! grouping is an error, since `1,5` might mean one and a half.
//!
//! N has at most [`MAX_DIGITS`] digits. Both answers are exact, however long they are.
//!
//! Part one and its example are from [The Weekly Challenge
//! 126](https://theweeklychallenge.org/blog/perl-weekly-challenge-126/). Part two is ours.
//!
//! [positional notation]: https://en.wikipedia.org/wiki/Positional_notation

mod explain;
mod generate;
pub mod plain;

use common::parse::{self, Parsed, expected, rejected, run};
use common::prelude::*;
use num_bigint::BigUint;

/// The most digits that N may have. Changing base takes time that grows with their square.
pub const MAX_DIGITS: usize = 10_000;

/// The number N.
#[derive(Clone, Debug)]
pub struct CountNumbers {
    /// Its decimal digits, most significant first. The first is not 0.
    digits: Vec<u8>,
}

impl Puzzle for CountNumbers {
    const EVENT: Event = Event::Practice;
    const DAY: u8 = 1;
    const NAME: &str = "count-numbers";
    const TITLE: &str = "Count Numbers";
    const SUMMARY: &str = "Count the numbers up to N that have no digit 1";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("38")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { digits: parse::all(input, positive_number)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(answer(&value(&to_base_nine(&self.last_clean()), 9)))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(answer(&value(&to_clean(&self.in_base_nine()), 10)))
    }
}

impl CountNumbers {
    /// The digits of the largest number up to N that has no 1. They may begin with a 0.
    fn last_clean(&self) -> Vec<u8> {
        let mut digits = self.digits.clone();
        if let Some(first_one) = digits.iter().position(|&digit| digit == 1) {
            digits[first_one] = 0;
            digits[first_one + 1..].fill(9);
        }
        digits
    }

    fn in_base_nine(&self) -> Vec<u8> {
        value(&self.digits, 10).to_radix_be(9)
    }
}

/// Lowers the digits 2 to 9 to 1 to 8.
fn to_base_nine(clean: &[u8]) -> Vec<u8> {
    clean.iter().map(|digit| digit.saturating_sub(1)).collect()
}

/// Raises the digits 1 to 8 to 2 to 9.
fn to_clean(base_nine: &[u8]) -> Vec<u8> {
    base_nine.iter().map(|&digit| if digit == 0 { 0 } else { digit + 1 }).collect()
}

fn value(digits: &[u8], base: u32) -> BigUint {
    BigUint::from_radix_be(digits, base).expect("every digit is below the base")
}

fn answer(number: &BigUint) -> Answer {
    u128::try_from(number).map_or_else(|_| number.to_string().into(), Answer::from)
}

/// The digits of a positive number, without its separators and leading zeros.
fn positive_number(input: &[u8]) -> Parsed<'_, Vec<u8>> {
    let (mut rest, first) = run("a positive whole number", |byte| byte.is_ascii_digit())(input)?;
    if let [separator @ (b',' | b'_'), ..] = *rest {
        if first.len() > 3 || first[0] == b'0' {
            return rejected(rest, BADLY_GROUPED);
        }
        (rest, ()) = further_groups(rest, separator)?;
    }
    if !matches!(rest, [] | [b'\n' | b' ', ..]) {
        return expected(rest, "a digit");
    }

    let written = input[..input.len() - rest.len()].iter().filter(|byte| byte.is_ascii_digit());
    let digits = written.map(|byte| byte - b'0').skip_while(|&digit| digit == 0);
    let digits: Vec<u8> = digits.take(MAX_DIGITS + 1).collect();
    match digits.len() {
        0 => rejected(input, "the number must be at least 1"),
        1..=MAX_DIGITS => Ok((rest, digits)),
        _ => rejected(input, "the number has more than 10,000 digits"),
    }
}

/// Groups of three digits, each after the same separator.
fn further_groups(mut input: &[u8], separator: u8) -> Parsed<'_, ()> {
    while let [found @ (b',' | b'_'), after @ ..] = input {
        let (rest, group) = run("a digit", |byte| byte.is_ascii_digit())(after)?;
        if *found != separator || group.len() != 3 {
            return rejected(input, BADLY_GROUPED);
        }
        input = rest;
    }
    Ok((input, ()))
}

const BADLY_GROUPED: &str = "digits are grouped in threes, as in 1,000,000 or 1_000_000";
