//! # Trebuchet?!
//!
//! The first and the last digit of each line make a two-digit number, and both parts add those up.
//! In part two the words `one` to `nine` are digits too.
//!
//! Words can overlap. Replacing words, or collecting the matches of a regular expression, uses up
//! the letter that two of them share:
//!
//! ```text
//! line              5 t w o n e
//! used up           5 2-----n e     first 5, last 2: wrong
//! what starts here  5 2 . 1 . .     first 5, last 1
//! ```
//!
//! So nothing is used up here. We ask of each position whether a digit *starts* there, in a
//! [linear search] from the front for the first digit, and from the back for the last. The middle
//! of a line is never searched.
//!
//! ## House rules
//!
//! A line is ASCII letters and digits. `0` is a digit, but `zero` is not, and nor is a word with a
//! capital. If a line has no digit by the rules of a part, that part has no answer.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/1), by Eric Wastl.
//!
//! [linear search]: https://en.wikipedia.org/wiki/Linear_search

mod explain;
mod generate;
mod mistakes;

use std::ops::Range;

use common::parse::{self, lines, run};
use common::prelude::*;

/// The digits from 1, spelled out.
const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// The calibration document.
#[derive(Clone, Debug)]
pub struct Document {
    text: Vec<u8>,
    /// Where each line is in the text.
    lines: Vec<Range<usize>>,
}

impl Puzzle for Document {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 1;
    const NAME: &str = "trebuchet";
    const TITLE: &str = "Trebuchet?!";
    const SUMMARY: &str = "Make a number of each line's first and last digit";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("142"),
        Example::new(include_str!("../example2.txt")).part_two("281"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut start = 0;
        let line = run("a letter or a digit", |byte| byte.is_ascii_alphanumeric()).map(|line| {
            let span = start..start + line.len();
            start = span.end + 1;
            span
        });
        Ok(Self { text: input.into(), lines: parse::all(input, lines(line))? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.total(|line| value(line, figure))
    }

    fn part_two(&self) -> Result<Answer> {
        self.total(|line| value(line, figure_or_word))
    }
}

impl Document {
    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.lines.iter().map(|span| &self.text[span.clone()])
    }

    fn total(&self, value: impl Fn(&[u8]) -> Option<u8>) -> Result<Answer> {
        let mut total = 0;
        for line in self.lines() {
            let value = value(line)
                .with_context(|| format!("`{:.60}` has no digit", String::from_utf8_lossy(line)))?;
            total += u64::from(value);
        }
        Ok(total.into())
    }
}

/// A line's number, given a way to read the digit at the start of some text.
#[inline]
fn value(line: &[u8], digit: impl Fn(&[u8]) -> Option<u8>) -> Option<u8> {
    let first = (0..line.len()).find_map(|start| digit(&line[start..]))?;
    let last = (0..line.len()).rev().find_map(|start| digit(&line[start..]))?;
    Some(10 * first + last)
}

#[inline]
fn figure(text: &[u8]) -> Option<u8> {
    text.first().filter(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0')
}

#[inline]
fn figure_or_word(text: &[u8]) -> Option<u8> {
    let word = || WORDS.iter().position(|word| text.starts_with(word.as_bytes()));
    figure(text).or_else(|| Some(word()? as u8 + 1))
}
