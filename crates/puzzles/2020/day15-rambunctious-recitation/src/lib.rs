//! # Rambunctious Recitation
//!
//! Players say some starting numbers, one to a turn. After that, each says the *age* of the number
//! just said: how many turns earlier it was last said, or 0 if it was new. Part one wants the number
//! of turn 2020, and part two that of turn 30 million.
//!
//! The [`plain`] solution keeps every number, and searches back through them on each turn. A new
//! number sends it all the way to the start, so part two would take hours.
//!
//! Only the last turn of each number matters, so we keep just that. Here is a game that starts with
//! `2,0,7`:
//!
//! ```text
//! turn           1  2  3  4  5  6  7  8
//! number         2  0  7  0  2  4  0  3
//! last said on   -  -  -  2  1  -  4  -
//! age            0  0  0  2  4  0  3  0
//! ```
//!
//! From turn 4 on, each number is the age in the column before. An age is less than the number of
//! turns, so the last turns fit in a [lookup table] with the number as its index, which is quicker
//! than a hash map.
//!
//! This is the Van Eck sequence, with other starting numbers. No shortcut to its later terms is
//! known, so every turn has to be played.
//!
//! ## Waiting for memory
//!
//! Part two's table takes 120 MB, so a large number's entry is seldom in the processor's cache. The
//! numbers tend to climb until one is new, and then start again from 0:
//!
//! ```text
//! number    0   8   95   1,210   16,400   190,000   5,300,000   0   7
//! entry     ------- in the cache ------   maybe     not
//! ```
//!
//! Most of the largest numbers are new, and we would wait for main memory just to learn that. So
//! `long.rs` also keeps a [bit array] of the numbers that have been said, which is 32 times smaller.
//! For a new number it only writes to the table, and the game need not wait for a write.
//!
//! The system hands out the table's memory a page at a time, when each page is first used. These
//! [page faults] are slow too, so a second thread touches the pages before the game gets to them.
//!
//! ## House rules
//!
//! Starting numbers may repeat, and are at most 32 million. The setting `turns` is the length of part
//! two's game, and has the same limit. If a game ends among the starting numbers, the one of that
//! turn is the answer. An input is at most 4 MiB.
//!
//! The example `0,3,6` is from [the puzzle](https://adventofcode.com/2020/day/15), by Eric Wastl. The
//! others are ours, with short games for part two.
//!
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array
//! [page faults]: https://en.wikipedia.org/wiki/Page_fault

mod explain;
mod generate;
mod long;
mod mistakes;
pub mod plain;

use common::parse::{self, integer_in, list};
use common::prelude::*;

/// The length of part one's game.
const SHORT_GAME: u32 = 2020;

/// The limit on turns and on starting numbers. It keeps the table to about 128 MB.
const MAX_NUMBER: u32 = 32_000_000;

/// The length of part two's game.
const TURNS: Setting =
    Setting::new("turns", 30_000_000, 1..=MAX_NUMBER as i64, "a count that part one ignores")
        .tested_at(3000);

/// Turns count from 1, which leaves 0 for a number that has not been said.
const NEVER: u32 = 0;

/// The starting numbers, and how long part two's game is.
#[derive(Clone, Debug)]
pub struct Game {
    start: Vec<u32>,
    turns: u32,
}

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 15;
    const NAME: &str = "rambunctious-recitation";
    const TITLE: &str = "Rambunctious Recitation";
    const SUMMARY: &str = "Play a memory game in which each number is the age of the last";
    const EXAMPLES: &[Example] = &[
        Example::new("2,0,7\n").part_one("4").part_two("3").set(&[("turns", 8)]).ours(),
        Example::new("7,3,7\n").part_one("102").part_two("5").set(&[("turns", 4000)]).ours(),
        Example::new("0,3,6\n").part_one("436").part_two("175594"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[TURNS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let number = integer_in(..=MAX_NUMBER, "a starting number is at most 32 million");
        Ok(Self { start: parse::all(input, list(",", number))?, turns: settings.get(TURNS)? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.said_on(SHORT_GAME)
    }

    fn part_two(&self) -> Result<Answer> {
        self.said_on(self.turns)
    }
}

impl Game {
    fn said_on(&self, turn: u32) -> Result<Answer> {
        afford(turn)?;
        let highest = self.highest(turn);
        if highest as usize >= long::SMALL {
            return Ok(long::said_on(&self.start, turn, highest).into());
        }
        Ok(self.recite(turn).last().context("there is no turn 0")?.into())
    }

    /// No number above this is said in a game of so many turns.
    fn highest(&self, turns: u32) -> u32 {
        self.start.iter().copied().fold(turns, u32::max)
    }

    /// The numbers that are said in a game of so many turns.
    fn recite(&self, turns: u32) -> impl Iterator<Item = u32> {
        let mut last_said = vec![NEVER; self.highest(turns) as usize + 1];
        let mut start = self.start.iter().copied();
        let mut age = 0;
        (1..=turns).map(move |turn| {
            let number = start.next().unwrap_or(age);
            age = match last_said[number as usize] {
                NEVER => 0,
                earlier => turn - earlier,
            };
            last_said[number as usize] = turn;
            number
        })
    }
}

/// Pays for a game, so that a caller in a hurry can cap the work.
fn afford(turns: u32) -> Result<()> {
    Budget::new(MAX_NUMBER as usize, || anyhow!("the game is too long")).spend(turns as usize)
}
