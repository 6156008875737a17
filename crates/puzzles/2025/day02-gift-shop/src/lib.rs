//! # Gift Shop
//!
//! Some product IDs are just a block of digits written again and again. Part one adds up the IDs in
//! the given ranges that are a block written twice, like 6464, and part two those that are a block
//! written twice or more, like 646464.
//!
//! The [`plain`] solution writes out every ID in every range, and looks at its digits.
//!
//! But repeating a block is a multiplication: 646464 is 64 × 10101. So the IDs of one length, made
//! of one number of copies, are evenly spaced, and their sum is that of an [arithmetic
//! progression].
//!
//! In part two an ID can qualify in several ways. Four copies are also two copies of a longer
//! block, so only prime numbers of copies need counting. That still counts 222222 twice, as two
//! copies of 222 and as three of 22. The IDs that are both are exactly those made of six copies, so
//! [inclusion–exclusion] takes those away once. For the range 220000-225000:
//!
//! ```text
//! copies   blocks       multiplier        sum
//! 2        220 to 224         1001    1111110
//! 3        22                10101   + 222222
//! 6        2                111111   - 222222
//! ```
//!
//! ## House rules
//!
//! IDs fit 64 bits, and a range does not run backwards. An ID that is in two ranges counts twice.
//! The list may go on to a new line after any comma.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/2), by Eric Wastl.
//!
//! [arithmetic progression]: https://en.wikipedia.org/wiki/Arithmetic_progression
//! [inclusion–exclusion]: https://en.wikipedia.org/wiki/Inclusion%E2%80%93exclusion_principle

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::RangeInclusive;

use common::math::digits;
use common::parse::{self, Parsed, checked, integer, list, preceded};
use common::prelude::*;

/// The ranges of product IDs to check.
#[derive(Clone, Debug)]
pub struct GiftShop {
    ranges: Vec<Ids>,
}

type Ids = RangeInclusive<u64>;

/// The prime numbers of copies that fit in 20 digits, the most that an ID has.
const PRIMES: [u32; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

/// The products of two different primes that fit. No product of three does.
const PRODUCTS: [u32; 4] = [6, 10, 14, 15];

impl Puzzle for GiftShop {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 2;
    const NAME: &str = "gift-shop";
    const TITLE: &str = "Gift Shop";
    const SUMMARY: &str = "Add up the product IDs that are a block of digits written twice";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("1227775554")
        .part_two("4174379265")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { ranges: parse::all(input, list(",", preceded(line_break, range)))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total(doubles).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.total(repeats).into())
    }
}

impl GiftShop {
    /// No range comes to 2⁹⁸, so it would take a billion of them to overflow.
    fn total(&self, sum: fn(&Ids) -> u128) -> u128 {
        self.ranges.iter().map(sum).sum()
    }
}

/// The sum of the IDs that are a block written twice.
fn doubles(ids: &Ids) -> u128 {
    sum_of_copies(ids, 2)
}

/// The sum of the IDs that are a block written twice or more.
fn repeats(ids: &Ids) -> u128 {
    let sum = |counts: &[u32]| counts.iter().map(|&it| sum_of_copies(ids, it)).sum::<u128>();
    sum(&PRIMES) - sum(&PRODUCTS)
}

/// The sum of the IDs that are this many copies of a block.
fn sum_of_copies(ids: &Ids, copies: u32) -> u128 {
    let series = |(multiplier, blocks): (u64, RangeInclusive<u64>)| {
        let [first, last] = [*blocks.start(), *blocks.end()].map(u128::from);
        u128::from(multiplier) * ((first + last) * (last - first + 1) / 2)
    };
    blocks(ids, copies).map(series).sum()
}

/// For each length of block: the multiplier that makes the copies, and the blocks that land in range.
fn blocks(ids: &Ids, copies: u32) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> {
    let lengths = digits(*ids.start()).div_ceil(copies)..=digits(*ids.end()) / copies;
    lengths.filter_map(move |length| {
        let shift = 10_u64.pow(length);
        let multiplier = (0..copies).fold(0, |multiplier, _| multiplier * shift + 1);
        let first = ids.start().div_ceil(multiplier).max(shift / 10);
        let last = (ids.end() / multiplier).min(shift - 1);
        (first <= last).then_some((multiplier, first..=last))
    })
}

fn range(input: &[u8]) -> Parsed<'_, Ids> {
    let range = (integer, integer.after("-")).map(|(first, last)| first..=last);
    checked(range, "a range cannot run backwards", |ids: &Ids| !ids.is_empty())(input)
}

fn line_break(input: &[u8]) -> Parsed<'_, Option<()>> {
    parse::opt(parse::newline).parse(input)
}
