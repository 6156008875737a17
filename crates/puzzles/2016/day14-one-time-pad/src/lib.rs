//! # One-Time Pad
//!
//! A salt and an index are written one after the other, and hashed with [MD5]. An index gives a key if
//! its hash has a digit three times in a row, and one of the next 1,000 hashes has that digit five
//! times in a row. Only a hash's first triple counts. Both parts want the index of the 64th key. In
//! part two, each hash is written in hexadecimal and hashed again, 2,016 times.
//!
//! The [`plain`] solution goes through the indices in order, and searches the next 1,000 hashes after
//! each triple. It keeps every hash, so that none is worked out twice.
//!
//! We go in the same order, but runs of five are so rare that we keep a list of them. It is tempting to
//! work backwards instead, and to count keys as each run of five confirms them. But they are not
//! confirmed in order:
//!
//! ```text
//! index   in its hash
//!    10   aaa           the first key, though the second to be confirmed
//!    20   777           the second key
//!   500   77777         confirms 20
//!   900   aaaaa         confirms 10
//! ```
//!
//! Part two is [key stretching], which is meant to be slow: it takes over 40 million hashes. Those of one
//! index form a chain, but the chains are independent. So `stretch.rs` works on over a hundred
//! indices at a time on every core.
//!
//! ## House rules
//!
//! A salt has up to 40 letters and digits. Spaces round it and the newline are not hashed. The search
//! gives up after 200,000 indices. The setting `keys` says which key is wanted, and `rounds` how many
//! more times part two hashes.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/14), by Eric Wastl.
//!
//! [MD5]: https://en.wikipedia.org/wiki/MD5
//! [key stretching]: https://en.wikipedia.org/wiki/Key_stretching

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod stretch;

use common::parse;
use common::prelude::*;
use md5::Hash;

/// The salt, and the hashes that it gives in each part.
#[derive(Clone, Debug)]
pub struct Pad {
    salt: String,
    wanted: usize,
    rounds: [usize; 2],
    streams: [Shared<Stream>; 2],
}

/// An index whose triple is confirmed.
#[derive(Clone, Copy, Debug)]
struct Key {
    index: usize,
    five: Five,
}

/// A run of five equal digits.
#[derive(Clone, Copy, Debug)]
struct Five {
    index: usize,
    digit: u8,
}

/// The hashes that have been worked out so far, and what has been found in them.
#[derive(Clone, Debug, Default)]
struct Stream {
    hashes: Vec<Hash>,
    fives: Vec<Five>,
    keys: Vec<Key>,
}

const KEYS: Setting = Setting::new("keys", 64, 1..=100, "which key is wanted").tested_at(4);
const ROUNDS: Setting =
    Setting::new("rounds", 2016, 0..=3000, "a count that part one ignores").tested_at(1);

/// How many of the following hashes can confirm a triple.
const WINDOW: usize = 1000;

impl Puzzle for Pad {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 14;
    const NAME: &str = "one-time-pad";
    const TITLE: &str = "One-Time Pad";
    const SUMMARY: &str = "Find the MD5 hashes with a triple that a later run of five confirms";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("22728").part_two("22551")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[KEYS, ROUNDS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self {
            salt: parse::all(input, md5::key)?.to_owned(),
            wanted: settings.get(KEYS)?,
            rounds: [0, settings.get(ROUNDS)?],
            streams: Default::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.last_key(Part::One)?.index.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.last_key(Part::Two)?.index.into())
    }
}

impl Pad {
    fn last_key(&self, part: Part) -> Result<Key> {
        Ok(self.stream(part)?.keys[self.wanted - 1])
    }

    fn stream(&self, part: Part) -> Result<&Stream> {
        self.streams[part.index()].get(|| self.search(self.rounds[part.index()]))
    }

    /// Goes through the indices until there are enough keys, with the hashes a window ahead.
    fn search(&self, rounds: usize) -> Result<Stream> {
        let mut budget = Budget::new(200_000, || anyhow!("200000 indices give too few keys"));
        let mut stream = Stream::default();
        let mut index = 0;
        while stream.keys.len() < self.wanted {
            while stream.hashes.len() <= index + WINDOW {
                budget.spend(stretch::BATCH)?;
                stream.extend(stretch::batch(&self.salt, stream.hashes.len(), rounds));
            }
            stream.keys.extend(stream.key(index));
            index += 1;
        }
        Ok(stream)
    }
}

impl Stream {
    fn extend(&mut self, hashes: Vec<Hash>) {
        for hash in hashes {
            let index = self.hashes.len();
            self.fives.extend(runs(hash, 5).map(|digit| Five { index, digit }));
            self.hashes.push(hash);
        }
    }

    /// The key at an index, if there is one.
    fn key(&self, index: usize) -> Option<Key> {
        let digit = runs(self.hashes[index], 3).next()?;
        Some(Key { index, five: self.confirm(index, digit)? })
    }

    /// The first run of five that confirms a triple.
    fn confirm(&self, index: usize, digit: u8) -> Option<Five> {
        let window = index + 1..=index + WINDOW;
        self.fives.iter().copied().find(|five| five.digit == digit && window.contains(&five.index))
    }
}

/// The digit at each place where `length` equal digits start, from the left.
fn runs(hash: Hash, length: usize) -> impl Iterator<Item = u8> {
    /// The lowest bit of every digit but the last.
    const PLACES: u128 = 0x1111_1111_1111_1111_1111_1111_1111_1110;
    // XOR leaves a zero digit wherever a digit equals the next, which finds all pairs at once.
    let changes = hash.0 ^ (hash.0 << 4);
    let pairs = !(changes | changes >> 1 | changes >> 2 | changes >> 3) & PLACES;
    let mut starts = pairs;
    for _ in 2..length {
        starts &= starts << 4;
    }
    std::iter::from_fn(move || {
        let bit = starts.checked_ilog2()?;
        starts -= 1 << bit;
        Some((hash.0 >> bit) as u8 & 0xf)
    })
}
