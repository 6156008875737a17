//! # Seven Segment Search
//!
//! Each [seven-segment display] has its wires crossed in its own way. A line of notes gives the ten
//! patterns that it can show, in no order, and then the patterns of its output. Part one counts the
//! 1s, 4s, 7s and 8s in the outputs, and part two adds the outputs up.
//!
//! The [`plain`] solution tries all 5,040 ways to connect the wires, until one turns the ten
//! patterns into the ten digits.
//!
//! But crossing wires does not change how many of the ten patterns a wire is in. This [frequency
//! analysis] gives away three segments, and leaves two pairs. The 4 is the only pattern with four
//! wires, and it has just one segment of each pair:
//!
//! ```text
//!  aaa      segment          a    b    c    d    e    f    g
//! b   c     digits with it   8    6    8    7    4    9    7
//!  ddd      is in the 4      no   yes  yes  yes  no   yes  no
//! e   f
//!  ggg
//! ```
//!
//! So a wire that is in eight patterns, but not in the one with four wires, must be the top
//! segment. A pattern is held as a set of bits, which makes the order of its letters irrelevant.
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
//!
//! [seven-segment display]: https://en.wikipedia.org/wiki/Seven-segment_display
//! [frequency analysis]: https://en.wikipedia.org/wiki/Frequency_analysis

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, alt, array, expected, lines, list, literal, newline, rejected};
use common::prelude::*;

/// A set of wires or segments: bit 0 is `a`, and bit 6 is `g`.
type Pattern = u8;

/// The pattern that shows each digit on one display.
type Wiring = [Pattern; 10];

/// The wiring of a display that works.
const SHAPES: Wiring = [
    0b111_0111, 0b010_0100, 0b101_1101, 0b110_1101, 0b010_1110, 0b110_1011, 0b111_1011, 0b010_0101,
    0b111_1111, 0b110_1111,
];

/// The digits that have a number of segments that no other digit has.
const EASY: [u8; 4] = [1, 4, 7, 8];

/// The notes on all the displays.
#[derive(Clone, Debug)]
pub struct Notes(Vec<Display>);

#[derive(Clone, Debug)]
struct Display {
    wiring: Wiring,
    /// The digits that it shows.
    output: Vec<u8>,
}

impl Puzzle for Notes {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 8;
    const NAME: &str = "seven-segment-search";
    const TITLE: &str = "Seven Segment Search";
    const SUMMARY: &str = "Spot the digits on displays whose wires are crossed";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("26").part_two("61229")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, lines(display))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.digits().filter(|digit| EASY.contains(digit)).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sum =
            self.0.iter().try_fold(0, |sum, display| value(&display.output)?.checked_add(sum));
        Ok(sum.ok_or(Overflow)?.into())
    }
}

impl Notes {
    /// The digits of all the outputs.
    fn digits(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|display| &display.output).copied()
    }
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
            *drawn |= if shape >> segment & 1 == 1 { wire } else { 0 };
        }
    }
    // If the 8 has all seven wires, the ten digits are drawn differently, and each must be listed.
    let is_listed = |drawn: &Pattern| patterns.iter().fold(false, |any, it| any | (it == drawn));
    (wiring[8] == SHAPES[8] && wiring.iter().all(is_listed)).then_some(wiring)
}

/// Ten patterns, a `|`, and the patterns of the output.
fn display(input: &[u8]) -> Parsed<'_, Display> {
    let bar = (literal(" "), literal("|"), alt((literal(" "), newline)));
    let (rest, (patterns, _)) = (array(" ", pattern), bar).parse(input)?;
    let Some(wiring) = deduce(patterns) else {
        return rejected(input, "no wiring makes these patterns the ten digits");
    };
    let digit = |input| {
        let (rest, pattern) = pattern(input)?;
        match (0..10).find(|&digit| wiring[usize::from(digit)] == pattern) {
            Some(digit) => Ok((rest, digit)),
            None => rejected(input, "this output is not one of the ten patterns"),
        }
    };
    let (rest, output) = list(" ", digit)(rest)?;
    Ok((rest, Display { wiring, output }))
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
