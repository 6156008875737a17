//! # Seven Segment Search
//!
//! Each display has its seven wires crossed in its own way. A line of notes gives the ten patterns
//! that it can show, in no order, and then the patterns of its output. Part one counts the 1s, 4s,
//! 7s and 8s in the outputs, and part two adds the outputs up.
//!
//! The [`plain`] solution tries all 5,040 ways to connect the wires, until one turns the ten
//! patterns into the ten digits.
//!
//! But crossing wires does not change how many of the ten patterns a wire is in. This **frequency
//! analysis** gives away three segments, and leaves two pairs, which the pattern of the 4 then
//! splits. A pattern is held as a set of bits.
//!
//! Only a deduced wiring shows that a line is valid, so that happens as the line is read.
//!
//! ## House rules
//!
//! The ten patterns must be the ten digits under some wiring, and every output one of them. A
//! pattern names no wire twice. An output may have any number of digits, and may start on the line
//! after its `|`, as it does in the puzzle's text.
//!
//! A sum past 128 bits is an overflow error for part two.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/8), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::Rows;
use common::parse::{self, Parsed, alt, each, expected, lines, literal, newline, rejected};
use common::prelude::*;

/// A set of wires or segments: bit 0 is `a`, and bit 6 is `g`.
type Pattern = u8;

/// The pattern that shows each digit on one display.
type Wiring = [Pattern; 10];

/// The wiring of a display that works.
///
/// ```text
///  aaa
/// b   c
///  ddd
/// e   f
///  ggg
/// ```
const SHAPES: Wiring = [
    0b111_0111, 0b010_0100, 0b101_1101, 0b110_1101, 0b010_1110, 0b110_1011, 0b111_1011, 0b010_0101,
    0b111_1111, 0b110_1111,
];

/// The notes on all the displays.
#[derive(Clone, Debug)]
pub struct Notes {
    /// The digits of each display's output.
    outputs: Rows<u8>,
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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let mut notes = Self { outputs: Rows::default(), first_wiring: [0; 10] };
        parse::all(input, lines(|input| display(input, &mut notes)))?;
        Ok(notes)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_easy(self.outputs.items()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sum = self.outputs.iter().try_fold(0, |sum, digits| value(digits)?.checked_add(sum));
        Ok(sum.ok_or(Overflow)?.into())
    }
}

/// How many of the digits have a number of segments that no other digit has.
fn count_easy(digits: &[u8]) -> usize {
    digits.iter().filter(|digit| matches!(digit, 1 | 4 | 7 | 8)).count()
}

/// The number that the digits spell, if it fits 128 bits.
fn value(digits: &[u8]) -> Option<u128> {
    digits.iter().try_fold(0_u128, |value, &digit| value.checked_mul(10)?.checked_add(digit.into()))
}

/// The wiring under which these patterns are the ten digits, if there is one.
fn deduce(patterns: [Pattern; 10]) -> Option<Wiring> {
    /// For each segment, how many digits have it, and whether the 4 is one. No two are alike.
    const CLUES: [(u8, u8); 7] = [(8, 0), (6, 1), (8, 1), (7, 1), (4, 0), (9, 1), (7, 0)];

    let four = patterns.into_iter().find(|pattern| pattern.count_ones() == 4)?;
    // The wires that are in each number of patterns: those outside the 4, and those in it.
    let mut wires = [[0; 2]; 11];
    for wire in 0..7 {
        let uses: u8 = patterns.iter().map(|pattern| pattern >> wire & 1).sum();
        wires[usize::from(uses)][usize::from(four >> wire & 1)] = 1 << wire;
    }
    let mut wiring = [0; 10];
    for (segment, (uses, in_four)) in CLUES.into_iter().enumerate() {
        let wire: Pattern = wires[usize::from(uses)][usize::from(in_four)];
        for (drawn, shape) in wiring.iter_mut().zip(SHAPES) {
            *drawn |= (shape >> segment & 1) * wire;
        }
    }
    // If the 8 has all seven wires, the ten digits are drawn differently, and each must be listed.
    let is_listed = |drawn: &Pattern| patterns.iter().fold(false, |any, it| any | (it == drawn));
    (wiring[8] == SHAPES[8] && wiring.iter().all(is_listed)).then_some(wiring)
}

/// Adds one display to the notes: ten patterns, a `|`, and the patterns of the output.
fn display<'a>(input: &'a [u8], notes: &mut Notes) -> Parsed<'a, ()> {
    let (mut rest, mut patterns) = (input, [0; 10]);
    for slot in &mut patterns {
        (rest, *slot) = pattern(rest)?;
        (rest, ()) = literal(" ")(rest)?;
    }
    let (output, _) = (literal("|"), alt((literal(" "), newline))).parse(rest)?;
    let Some(wiring) = deduce(patterns) else {
        return rejected(input, "no wiring makes these patterns the ten digits");
    };
    if notes.outputs.is_empty() {
        notes.first_wiring = wiring;
    }
    let digit = |input| {
        let (rest, pattern) = pattern(input)?;
        match (0..10).find(|&digit| wiring[usize::from(digit)] == pattern) {
            Some(digit) => Ok((rest, digit)),
            None => rejected(input, "this output is not one of the ten patterns"),
        }
    };
    let (rest, ()) = each(" ", digit, |digit| notes.outputs.push(digit))(output)?;
    notes.outputs.end_row();
    Ok((rest, ()))
}

#[inline(always)]
fn pattern(mut input: &[u8]) -> Parsed<'_, Pattern> {
    let mut pattern = 0;
    while let [letter @ b'a'..=b'g', rest @ ..] = input {
        let wire = 1 << (letter - b'a');
        if pattern & wire != 0 {
            return rejected(input, "a pattern names each wire once");
        }
        (pattern, input) = (pattern | wire, rest);
    }
    match input {
        [] | [b' ' | b'\n', ..] if pattern != 0 => Ok((input, pattern)),
        _ => expected(input, "a wire from `a` to `g`"),
    }
}
