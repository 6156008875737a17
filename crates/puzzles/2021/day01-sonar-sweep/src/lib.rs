//! # Sonar Sweep
//!
//! The input is a list of depths. Part one counts the depths that are greater than the one before.
//! Part two does the same for the sums of three depths in a row.
//!
//! The plain method adds up every window of three and compares the sums. But neighbouring windows
//! share two depths, and `a + b + c < b + c + d` exactly when `a < d`. So both parts compare each
//! depth with a later one, one place on or three, and nothing is added that could overflow.
//!
//! Nearly all the time then goes on reading. A number's length is not known until it has been read,
//! so each line has to wait for the one before. But a sea floor slopes gently, and hundreds of
//! lines in a row are equally long: the parser guesses that they are, and checks.
//!
//! ## House rules
//!
//! A depth is any whole number that fits 128 bits with its sign. A list too short to have anything
//! to compare has no increases.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/1), by Eric Wastl.

mod explain;
mod generate;

use common::parse::{self, Parsed, integer, lines};
use common::prelude::*;

/// The depths that the sonar reports.
#[derive(Clone, Debug)]
pub struct Sweep {
    depths: Depths,
}

#[derive(Clone, Debug)]
enum Depths {
    /// Every depth fits 32 bits, so that several are compared at once.
    Narrow(Vec<i32>),
    Wide(Vec<i128>),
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

    fn parse(input: &str) -> Result<Self> {
        let depths = match parse::all(input, narrow_depths) {
            Ok(depths) => Depths::Narrow(depths),
            Err(_) => Depths::Wide(parse::all(input, lines(integer))?),
        };
        Ok(Self { depths })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.increases(1).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.increases(WINDOW).into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, _input: &str) -> impl Iterator<Item = String> {
        generate::shrink(self)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }
}

impl Sweep {
    /// How many windows of this size have a greater sum than the one before.
    fn increases(&self, window: usize) -> usize {
        match &self.depths {
            Depths::Narrow(depths) => rises(depths, window),
            Depths::Wide(depths) => rises(depths, window),
        }
    }
}

/// How many depths are less than the one `gap` places later.
fn rises<T: Ord>(depths: &[T], gap: usize) -> usize {
    // A tally as narrow as the depths lets the compiler keep twice as many in a vector.
    const BATCH: usize = u32::MAX as usize;
    let later = depths.get(gap..).unwrap_or_default();
    let tally = |(old, new): (&[T], &[T])| -> u32 {
        old.iter().zip(new).map(|(old, new)| u32::from(old < new)).sum()
    };
    depths.chunks(BATCH).zip(later.chunks(BATCH)).map(|batch| tally(batch) as usize).sum()
}

fn narrow_depths(input: &[u8]) -> Parsed<'_, Vec<i32>> {
    let mut depths = Vec::with_capacity(input.len() / 4 + 1);
    let (rest, _) = lines(|input| {
        let input = equal_lines::<3>(input, &mut depths);
        let input = equal_lines::<4>(input, &mut depths);
        let input = equal_lines::<5>(input, &mut depths);
        let (rest, depth) = integer(input)?;
        depths.push(depth);
        Ok((rest, ()))
    })(input)?;
    Ok((rest, depths))
}

/// Reads lines of exactly `DIGITS` digits, at most five, for as long as they last.
#[inline]
fn equal_lines<'a, const DIGITS: usize>(input: &'a [u8], depths: &mut Vec<i32>) -> &'a [u8] {
    let before = depths.len();
    let lines = input.chunks_exact(DIGITS + 1);
    depths.extend(lines.map_while(|line| {
        let mut digits = *b"00000";
        digits[5 - DIGITS..].copy_from_slice(&line[..DIGITS]);
        let [first, others @ ..] = digits;
        let is_whole = first.is_ascii_digit() && line[DIGITS] == b'\n';
        Some(four_digits(others).filter(|_| is_whole)? + i32::from(first - b'0') * 10_000)
    }));
    &input[(depths.len() - before) * (DIGITS + 1)..]
}

/// The value of four bytes, if all are digits.
#[inline]
fn four_digits(text: [u8; 4]) -> Option<i32> {
    let ones = u32::from_le_bytes(text) ^ 0x3030_3030;
    // Adding 0x76 to a byte sets its top bit exactly when it is above 9.
    let all_digits = (ones.wrapping_add(0x7676_7676) | ones) & 0x8080_8080 == 0;
    // Each product merges neighbours: digits into pairs, then the two pairs.
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff;
    all_digits.then_some((twos.wrapping_mul(1 + (100 << 16)) >> 16) as i32)
}
