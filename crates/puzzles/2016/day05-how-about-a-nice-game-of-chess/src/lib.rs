//! # How About a Nice Game of Chess?
//!
//! A door's ID and a number are written one after the other, and hashed with [MD5]. Each hash that
//! starts with five zeros in hexadecimal is a clue to a password of eight characters. In part one, the
//! clue's sixth digit is the next character. In part two it is a position, and the seventh digit goes
//! there if that position exists and is still empty.
//!
//! ```text
//! message      hash        part one   part two
//! abc3231929   0000015…    1_______   _5______
//! abc5017308   000008f…    18______   _5______   there is no position 8
//! abc5278568   00000f9…    18f_____   _5______   nor a position 15
//! abc5357525   000004e…    18f4____   _5__e___
//! ```
//!
//! One hash says nothing about the next, so every number has to be tried, as in the [`plain`]
//! solution. About one in a million is a clue. Part two needs far more than eight clues, since half
//! name no position, and many name one that is taken. That is the [coupon collector's problem].
//!
//! We hash over a hundred numbers at a time on every core; the crate `aoc2015-md5` shows how. The cores
//! find clues out of order, so the clues are sorted by their numbers before either password is read.
//!
//! ## House rules
//!
//! An ID has up to 40 letters and digits. Spaces round it and the newline are not hashed. The numbers
//! start at 0, and the search gives up at 400 million. The setting `zeros` is the number of zeros that
//! make a clue, and the digits that count are those that follow them.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/5), by Eric Wastl.
//!
//! [MD5]: https://en.wikipedia.org/wiki/MD5
//! [coupon collector's problem]: https://en.wikipedia.org/wiki/Coupon_collector%27s_problem

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse;
use common::prelude::*;
use md5::search::{self, Hit};

/// The door's ID, and how many zeros make a clue.
#[derive(Clone, Debug)]
pub struct Door {
    id: String,
    zeros: usize,
    clues: Shared<Vec<Hit>>,
}

/// The value of each character that is known so far.
type Password = [Option<u8>; LENGTH];

const LENGTH: usize = 8;

const ZEROS: Setting =
    Setting::new("zeros", 5, 1..=5, "the zeros that a hash starts with").tested_at(1);

impl Puzzle for Door {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 5;
    const NAME: &str = "how-about-a-nice-game-of-chess";
    const TITLE: &str = "How About a Nice Game of Chess?";
    const SUMMARY: &str = "Read a password from the MD5 hashes that start with five zeros";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("18f47a30").part_two("05ace8e3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[ZEROS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let id = parse::all(input, md5::key)?.to_owned();
        Ok(Self { id, zeros: settings.get(ZEROS)?, clues: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(spell(self.in_order(self.clues()?)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(spell(self.by_position(self.clues()?)).into())
    }
}

impl Door {
    /// The clues, as far as the one that completes part two. Those are enough for part one as well.
    fn clues(&self) -> Result<&Vec<Hit>> {
        let is_enough = |clues: &[Hit]| !self.by_position(clues).contains(&None);
        self.clues.get(|| search::hits(&self.id, self.zeros, &is_enough))
    }

    fn in_order(&self, clues: &[Hit]) -> Password {
        let mut password = [None; LENGTH];
        for (character, clue) in password.iter_mut().zip(clues) {
            *character = Some(clue.hash.digit(self.zeros));
        }
        password
    }

    fn by_position(&self, clues: &[Hit]) -> Password {
        let mut password = [None; LENGTH];
        for clue in clues {
            let position = usize::from(clue.hash.digit(self.zeros));
            if let Some(character @ None) = password.get_mut(position) {
                *character = Some(clue.hash.digit(self.zeros + 1));
            }
        }
        password
    }
}

/// The password in hexadecimal, with `_` for what is not yet known.
fn spell(password: Password) -> String {
    let character = |value: Option<u8>| char::from_digit(value?.into(), 16);
    password.into_iter().map(|value| character(value).unwrap_or('_')).collect()
}
