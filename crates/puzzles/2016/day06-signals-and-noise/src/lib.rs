//! # Signals and Noise
//!
//! A message has been sent many times, and every copy is garbled. Part one recovers it from the
//! most common letter in each column, and part two from the least common.
//!
//! Sending something many times and taking a vote is a [repetition code]. The columns have nothing
//! to do with each other, so we take one at a time, and count its letters in an array of 26:
//!
//! ```text
//! copies     column   counts           most   least
//! h o          1      h×3  n×1  t×2     h       n
//! t i          2      a×2  i×3  o×1     i       o
//! h a
//! n i
//! t a
//! h i
//! ```
//!
//! Most of the alphabet has a count of 0 here. Those letters are left out, or one of them would be
//! the least common.
//!
//! ## House rules
//!
//! The copies are in lower-case letters, and may have any one length. If two letters tie for the
//! place that a part asks about, that part has no answer.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/6), by Eric Wastl.
//!
//! [repetition code]: https://en.wikipedia.org/wiki/Repetition_code

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, grid};
use common::prelude::*;

/// The garbled copies of the message, one in each row.
#[derive(Clone, Debug)]
pub struct Recording {
    letters: Grid<u8>,
}

/// How often a column has each of `a` to `z`.
type Counts = [u32; 26];

/// Picks the count of the wanted letter.
type Choice = fn(&Counts) -> u32;

impl Puzzle for Recording {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 6;
    const NAME: &str = "signals-and-noise";
    const TITLE: &str = "Signals and Noise";
    const SUMMARY: &str = "Recover a message from many garbled copies";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("easter").part_two("advent")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let letters = grid("a lower-case letter", |byte| byte.is_ascii_lowercase());
        Ok(Self { letters: parse::all(input, letters)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.message(most)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.message(least)?.into())
    }
}

impl Recording {
    fn message(&self, choose: Choice) -> Result<String> {
        let mut message = String::new();
        for (column, counts) in (1_usize..).zip(self.columns()) {
            let mut letters = letters_with(&counts, choose(&counts));
            match (letters.next(), letters.next()) {
                (Some(only), None) => message.push(only),
                _ => bail!("several letters tie in column {column}"),
            }
        }
        Ok(message)
    }

    /// The counts of each column, from the left.
    fn columns(&self) -> impl Iterator<Item = Counts> {
        (0..self.letters.width()).map(|x| {
            let mut counts = [0; 26];
            for row in self.letters.rows() {
                counts[usize::from(row[x] - b'a')] += 1;
            }
            counts
        })
    }
}

fn most(counts: &Counts) -> u32 {
    counts.iter().copied().max().unwrap_or(0)
}

/// The least count of a letter that does appear.
fn least(counts: &Counts) -> u32 {
    counts.iter().copied().filter(|&count| count > 0).min().unwrap_or(0)
}

fn letters_with(counts: &Counts, wanted: u32) -> impl Iterator<Item = char> {
    ('a'..='z').zip(counts).filter(move |&(_, &count)| count == wanted).map(|(letter, _)| letter)
}
