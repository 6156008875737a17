//! # The Ideal Stocking Stuffer
//!
//! A key and a number are written one after the other, and hashed with [MD5]. Part one wants the
//! lowest number whose hash starts with five zeros in hexadecimal, and part two wants six.
//!
//! This is a [proof of work]. One hash says nothing about the next, so there is no way round trying
//! every number, as the [`plain`] solution does:
//!
//! ```text
//! message        hash
//! abcdef1        5f8b62a2…
//! abcdef2        cba045c0…
//! …
//! abcdef609043   000001db…   the first with five zeros
//! ```
//!
//! One hash in 16⁵ starts with five zeros, which is about one in a million. Each further zero takes
//! 16 times as long.
//!
//! We try the same numbers, but over a hundred at a time on every core; the crate `aoc2015-md5` shows
//! how. A hash with six zeros also has five, so one search serves both parts.
//!
//! ## House rules
//!
//! A key has up to 40 letters and digits. Spaces round it and the newline are not hashed. The numbers
//! start at 1, and the search gives up at 400 million. The setting `zeros` is the number of zeros in
//! part one, and part two wants one more.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/4), by Eric Wastl.
//!
//! [MD5]: https://en.wikipedia.org/wiki/MD5
//! [proof of work]: https://en.wikipedia.org/wiki/Proof_of_work

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse;
use common::prelude::*;
use md5::search::{self, Hit};

/// The secret key, and how many zeros make a coin.
#[derive(Clone, Debug)]
pub struct Mine {
    key: String,
    zeros: usize,
    coins: Shared<Vec<Hit>>,
}

const ZEROS: Setting =
    Setting::new("zeros", 5, 1..=5, "the zeros that a hash starts with").tested_at(1);

impl Puzzle for Mine {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 4;
    const NAME: &str = "the-ideal-stocking-stuffer";
    const TITLE: &str = "The Ideal Stocking Stuffer";
    const SUMMARY: &str = "Find the first number whose MD5 hash starts with five zeros";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("609043").part_two("6742839"),
        Example::new(include_str!("../example2.txt")).part_one("1048970").part_two("5714438"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[ZEROS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let key = parse::all(input, md5::key)?.to_owned();
        Ok(Self { key, zeros: settings.get(ZEROS)?, coins: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.first_with(self.zeros)?.number.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.first_with(self.zeros + 1)?.number.into())
    }
}

impl Mine {
    /// The hashes that do for part one, as far as the first that does for part two.
    fn coins(&self) -> Result<&Vec<Hit>> {
        let is_enough = |hits: &[Hit]| hits.iter().any(|hit| is_coin(hit, self.zeros + 1));
        self.coins.get(|| search::hits(&self.key, self.zeros, &is_enough))
    }

    fn first_with(&self, zeros: usize) -> Result<&Hit> {
        self.coins()?.iter().find(|hit| is_coin(hit, zeros)).context("no hash has enough zeros")
    }
}

fn is_coin(hit: &Hit, zeros: usize) -> bool {
    hit.number > 0 && hit.hash.zeros() >= zeros
}
