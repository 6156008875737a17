//! # Corporate Policy
//!
//! A password of eight letters counts upwards like a number, with `z` carrying over to the letter on
//! its left. A valid one has a straight such as `bcd`, two different pairs such as `aa` and `zz`, and
//! no `i`, `o` or `l`. Part one wants the next valid password, and part two the one after that.
//!
//! The [`plain`] solution counts up one password at a time. That takes about a million tries.
//!
//! But we can often tell from the first few letters that no ending will do. Every new letter makes one
//! *step* from the letter before it. A pair needs a level step, a straight needs two rising steps in a
//! row, and no step can be both. So a prefix is hopeless if it needs more steps than it has letters left:
//!
//! ```text
//! prefix     level needed   rising needed   letters left
//! mwtx....              2               2              4
//! mwtxa...              2               2              3   hopeless
//! mwtxx...              1               2              3
//! mwtxxy..              1               1              2
//! mwtxxyz.              1               0              1
//! ```
//!
//! A prefix with a forbidden letter is hopeless too. We count up at the last letter of the shortest
//! hopeless prefix, which skips all of its endings at once. This is [backtracking], and it takes only
//! a few hundred tries. A whole password has no letters left, so it is hopeless exactly when it is not
//! valid.
//!
//! ## House rules
//!
//! The old password is any eight small letters, and may break the rules itself. The two pairs must be
//! of different letters. A straight does not go on from `z` to `a`. Counting stops at `zzzzzzzz`, so
//! the last few passwords have no next one.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/11), by Eric Wastl. Their
//! answers to part two are computed.
//!
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, array, byte};
use common::prelude::*;

/// Santa's password, which has expired.
#[derive(Clone, Copy, Debug)]
pub struct Expired(Password);

type Password = [u8; LENGTH];

const LENGTH: usize = 8;
const FORBIDDEN: [u8; 3] = *b"iol";

impl Puzzle for Expired {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 11;
    const NAME: &str = "corporate-policy";
    const TITLE: &str = "Corporate Policy";
    const SUMMARY: &str = "Count up through passwords to the next one that keeps three rules";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("abcdffaa").part_two("abcdffbb"),
        Example::new(include_str!("../example2.txt")).part_one("ghjaabcc").part_two("ghjbbcdd"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let letter = byte("one of eight small letters", |byte| byte.is_ascii_lowercase());
        Ok(Self(parse::all(input, array("", letter))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(spelled(&next_valid(self.0)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(spelled(&next_valid(next_valid(self.0)?)?).into())
    }
}

fn next_valid(old: Password) -> Result<Password> {
    let mut password = skip(old, LENGTH)?;
    while let Some(length) = (1..=LENGTH).find(|&length| is_hopeless(&password[..length])) {
        password = skip(password, length)?;
    }
    Ok(password)
}

/// The first password after all those that start with the same `length` letters as this one.
fn skip(mut password: Password, length: usize) -> Result<Password> {
    let place = password[..length].iter().rposition(|&letter| letter != b'z');
    let place = place.context("counting reaches zzzzzzzz without a valid password")?;
    password[place] += 1;
    password[place + 1..].fill(b'a');
    Ok(password)
}

/// If this is true, no valid password starts with the prefix.
fn is_hopeless(prefix: &[u8]) -> bool {
    let steps_needed = pairs_needed(prefix) + rises_needed(prefix);
    steps_needed > LENGTH - prefix.len() || prefix.iter().any(|letter| FORBIDDEN.contains(letter))
}

fn pairs_needed(prefix: &[u8]) -> usize {
    let mut doubled = prefix.array_windows().filter(|[a, b]| a == b);
    match doubled.next() {
        None => 2,
        Some(first) if doubled.all(|pair| pair == first) => 1,
        Some(_) => 0,
    }
}

/// The fewest rising steps that would give the prefix a straight.
fn rises_needed(prefix: &[u8]) -> usize {
    match *prefix {
        _ if prefix.windows(3).any(is_straight) => 0,
        [.., a, b] if a + 1 == b => 1,
        _ => 2,
    }
}

/// Whether each letter follows the one before it in the alphabet.
fn is_straight(letters: &[u8]) -> bool {
    letters.array_windows().all(|&[a, b]| a + 1 == b)
}

fn spelled(letters: &[u8]) -> String {
    String::from_utf8_lossy(letters).into_owned()
}
