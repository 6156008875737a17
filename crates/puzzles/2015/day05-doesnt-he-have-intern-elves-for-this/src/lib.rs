//! # Doesn't He Have Intern-Elves For This?
//!
//! Both parts count the nice strings. In part one a nice string has three vowels, a doubled letter, and
//! none of four forbidden pairs. In part two it has a *sandwich* such as `aba`, and some pair of letters
//! twice, where the two do not overlap.
//!
//! Most of these rules look at a few neighbouring letters. We slide a window of two or three letters
//! along the string, and ask whether any view through it fits.
//!
//! The repeated pair is harder. The [`plain`] solution searches the rest of the string for each pair.
//! One pass is enough if we keep a set of the pairs that we have seen, but `aaa` must not match itself.
//! So the window is four letters wide: its left pair goes into the set, and its right pair is looked up.
//! The set then holds only pairs that end before that one starts. Here is `aaabaa`:
//!
//! ```text
//! window   the set   look up
//! aa ab    aa        ab   no
//! aa ba    aa        ba   no
//! ab aa    aa ab     aa   yes
//! ```
//!
//! There are only 26 × 26 pairs, so the set is a [bit array]: a number for each first letter, with a bit
//! for each second letter.
//!
//! The work is linear, but in a benchmark ten times the strings take over 20 times as long. When a short
//! list is timed again and again, the processor learns which way its branches go.
//!
//! ## House rules
//!
//! A string has any number of small letters. One that is listed twice counts twice.
//!
//! The examples' strings are from [the puzzle](https://adventofcode.com/2015/day/5), by Eric Wastl.
//!
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, lines, run};
use common::prelude::*;

/// Santa's list of strings.
#[derive(Clone, Debug)]
pub struct Strings {
    /// Each has only the letters `a` to `z`.
    strings: Vec<Vec<u8>>,
}

impl Puzzle for Strings {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 5;
    const NAME: &str = "doesnt-he-have-intern-elves-for-this";
    const TITLE: &str = "Doesn't He Have Intern-Elves For This?";
    const SUMMARY: &str = "Tell nice strings from naughty ones by patterns in their letters";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2"),
        Example::new(include_str!("../example2.txt")).part_two("2"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let string = run("a small letter", |byte| byte.is_ascii_lowercase()).map(<[u8]>::to_vec);
        Ok(Self { strings: parse::all(input, lines(string))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.count(is_nice_by_old_rules))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.count(is_nice_by_new_rules))
    }
}

impl Strings {
    fn count(&self, is_nice: fn(&[u8]) -> bool) -> Answer {
        self.strings.iter().filter(|string| is_nice(string)).count().into()
    }
}

fn is_nice_by_old_rules(string: &[u8]) -> bool {
    double(string).is_some() && vowels(string) >= 3 && forbidden_pair(string).is_none()
}

fn is_nice_by_new_rules(string: &[u8]) -> bool {
    sandwich(string).is_some() && repeated_pair(string).is_some()
}

fn vowels(string: &[u8]) -> usize {
    string.iter().filter(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')).count()
}

/// The first letter that comes twice in a row.
fn double(string: &[u8]) -> Option<&[u8; 2]> {
    string.array_windows().find(|[first, second]| first == second)
}

fn forbidden_pair(string: &[u8]) -> Option<&[u8; 2]> {
    string.array_windows().find(|pair| [b"ab", b"cd", b"pq", b"xy"].contains(pair))
}

/// The first three letters in a row of which the outer two are the same.
fn sandwich(string: &[u8]) -> Option<&[u8; 3]> {
    string.array_windows().find(|[first, _, third]| first == third)
}

/// The first pair to come a second time without overlapping itself.
fn repeated_pair(string: &[u8]) -> Option<[u8; 2]> {
    let index = |letter: u8| usize::from(letter - b'a');
    let mut seen = [0_u32; 26];
    for &[a, b, c, d] in string.array_windows() {
        seen[index(a)] |= 1 << index(b);
        if seen[index(c)] & (1 << index(d)) != 0 {
            return Some([c, d]);
        }
    }
    None
}
