//! # Tuning Trouble
//!
//! The input is a stream of letters, and a marker is a stretch with no letter twice. Both parts ask
//! how many letters have come by the end of the first marker, which has 4 letters in part one and
//! 14 in part two.
//!
//! The [`plain`] solution makes a set of every stretch of that length.
//!
//! A sliding window reads each letter only once. The window is the longest stretch without a repeat
//! that ends at the current letter. If a new letter is in the window already, the window's start
//! jumps to just after the earlier copy. A [lookup table] of where each letter was last seen tells
//! us where that is. Here is `abcbdce`:
//!
//! ```text
//! letters read   1  2   3    4   5    6    7
//! window         a  ab  abc  cb  cbd  bdc  bdce
//! ```
//!
//! The window first has four letters after 7 have been read.
//!
//! ## House rules
//!
//! The stream is one line of lower-case letters.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2022/day/6), by Eric Wastl.
//!
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{self, run};
use common::prelude::*;

/// The stream of letters.
#[derive(Clone, Debug)]
pub struct Signal {
    letters: Vec<u8>,
}

/// The length of each part's marker.
const LENGTHS: [usize; 2] = [4, 14];

impl Puzzle for Signal {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 6;
    const NAME: &str = "tuning-trouble";
    const TITLE: &str = "Tuning Trouble";
    const SUMMARY: &str = "Find the first stretch of letters with no repeat";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("7").part_two("19"),
        Example::new(include_str!("../example2.txt")).part_one("10").part_two("29"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let letters = parse::all(input, run("a lower-case letter", |it| it.is_ascii_lowercase()))?;
        Ok(Self { letters: letters.to_vec() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.marker(LENGTHS[0])?.end.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.marker(LENGTHS[1])?.end.into())
    }
}

impl Signal {
    fn marker(&self, length: usize) -> Result<Range<usize>> {
        let marker = self.windows().find(|window| window.len() == length);
        marker.with_context(|| format!("no {length} letters in a row are all different"))
    }

    /// For each letter, the longest stretch without a repeat that ends with it.
    fn windows(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        let mut after_last = [0; 26];
        (1..).zip(&self.letters).map(move |(end, letter)| {
            let letter = usize::from(letter - b'a');
            start = after_last[letter].max(start);
            after_last[letter] = end;
            start..end
        })
    }
}
