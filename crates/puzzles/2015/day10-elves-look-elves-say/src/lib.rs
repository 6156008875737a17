//! # Elves Look, Elves Say
//!
//! A step of the [look-and-say sequence] reads out the runs in a string of digits: `1211` is one 1, one
//! 2 and two 1s, which gives `111221`. Part one asks for the length after 40 steps, and part two
//! after 50.
//!
//! The [`plain`] solution builds each string. They grow by about 30% a step, to millions of digits.
//!
//! John Conway noticed that such a string falls into *pieces* that never affect each other again. Two
//! neighbours interact only if a run crosses the cut between them. The left one always keeps its last
//! digit, so a cut is safe if the right one never starts with that digit.
//!
//! Suppose that the right one starts with `13`, and then a digit other than 3. Whatever comes after
//! that, it goes round a cycle of three steps:
//!
//! ```text
//! starts with   which is read as           giving
//! 13, not 133   one 1, one 3               1113…
//! 1113          three 1s, n 3s             31n3…
//! 31n3          one 3, one or two 1s       1311… or 1321…
//! ```
//!
//! So it only ever starts with 1 or 3, and we can cut it off after any other digit. (The proof needs n to
//! be a single digit. To break that would take a run of over 300 million digits.)
//!
//! Conway had more rules, which cut strings into his 92 "elements". This one is enough: an
//! official input leads to only about a hundred different pieces. We work out once what each of them
//! becomes. Their order does not matter for the length, so a step needs only how many there are of each.
//!
//! ## House rules
//!
//! Any digits are allowed, and zeros at the start are kept. A run of ten or more is counted in decimal, so
//! twelve 7s give `127`. The settings `steps` and `steps2` are the numbers of steps in the two parts. The
//! length must fit 128 bits. The different pieces, after one step each, may have 25 million digits
//! in all.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/10), by Eric Wastl, which takes it
//! through five steps. For part two we take it through ten.
//!
//! [look-and-say sequence]: https://en.wikipedia.org/wiki/Look-and-say_sequence

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, run};
use common::prelude::*;

/// The starting digits, and how many steps each part takes.
#[derive(Clone, Debug)]
pub struct Sequence {
    digits: String,
    steps: [usize; 2],
}

/// A string of digits, known only by how many it has of each piece.
struct Census {
    /// Gives a number to each piece that has turned up. The other lists go by those numbers.
    pieces: Names,
    /// The pieces that each one becomes in a step. The newest are not in this list yet.
    successors: Vec<Vec<usize>>,
    counts: Vec<u128>,
    budget: Budget,
}

const STEPS: Setting = Setting::new("steps", 40, 0..=1000, "the steps in part one").tested_at(12);
const STEPS_TWO: Setting =
    Setting::new("steps2", 50, 0..=1000, "a count that part one ignores").tested_at(18);

/// How many digits a part may write out.
const MAX_DIGITS: usize = 25_000_000;

impl Puzzle for Sequence {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 10;
    const NAME: &str = "elves-look-elves-say";
    const TITLE: &str = "Elves Look, Elves Say";
    const SUMMARY: &str = "Find how long a look-and-say sequence grows";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("steps", 5), ("steps2", 10)])
        .part_one("6")
        .part_two("26")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[STEPS, STEPS_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let digits = parse::all(input, run("a digit", |byte| byte.is_ascii_digit()))?;
        let steps = [settings.get(STEPS)?, settings.get(STEPS_TWO)?];
        Ok(Self { digits: String::from_utf8(digits.to_vec())?, steps })
    }

    fn part_one(&self) -> Result<Answer> {
        self.length_after(self.steps[0])
    }

    fn part_two(&self) -> Result<Answer> {
        self.length_after(self.steps[1])
    }
}

impl Sequence {
    fn length_after(&self, steps: usize) -> Result<Answer> {
        let mut census = Census::new(&self.digits);
        for _ in 0..steps {
            census.step()?;
        }
        Ok(census.length()?.into())
    }
}

impl Census {
    /// At first, the whole string is one piece.
    fn new(digits: &str) -> Self {
        let mut pieces = Names::default();
        pieces.intern(digits);
        let budget = Budget::new(MAX_DIGITS, || anyhow!("there are too many different pieces"));
        Self { pieces, successors: Vec::new(), counts: vec![1], budget }
    }

    fn step(&mut self) -> Result<()> {
        for new_piece in self.successors.len()..self.pieces.len() {
            let said = say(self.pieces.name(new_piece));
            self.budget.spend(said.len())?;
            self.successors.push(split(&said).map(|piece| self.pieces.intern(piece)).collect());
        }
        let mut counts = vec![0_u128; self.pieces.len()];
        for (&count, successors) in self.counts.iter().zip(&self.successors) {
            for &successor in successors {
                counts[successor] = counts[successor].checked_add(count).ok_or(Overflow)?;
            }
        }
        self.counts = counts;
        Ok(())
    }

    fn length(&self) -> Result<u128> {
        let mut length = 0_u128;
        for (piece, count) in self.counts.iter().enumerate() {
            let digits =
                count.checked_mul(self.pieces.name(piece).len() as u128).ok_or(Overflow)?;
            length = length.checked_add(digits).ok_or(Overflow)?;
        }
        Ok(length)
    }
}

/// One step of look-and-say.
fn say(digits: &str) -> String {
    let mut said = String::with_capacity(2 * digits.len());
    for run in digits.as_bytes().chunk_by(|a, b| a == b) {
        match run.len() {
            short @ ..10 => said.push(char::from(b'0' + short as u8)),
            long => said += &long.to_string(),
        }
        said.push(char::from(run[0]));
    }
    said
}

/// The pieces of a string, from left to right.
fn split(mut digits: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let last = digits.as_bytes().array_windows().position(|&window| is_cut(window));
        let (piece, rest) = digits.split_at(last.map_or(digits.len(), |last| last + 1));
        digits = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

/// Whether the essay's rule lets us cut between a digit and the three that follow it.
fn is_cut([last, first, second, third]: [u8; 4]) -> bool {
    !matches!(last, b'1' | b'3') && first == b'1' && second == b'3' && third != b'3'
}
