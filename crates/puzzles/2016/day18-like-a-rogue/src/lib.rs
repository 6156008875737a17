//! # Like a Rogue
//!
//! Each tile of a floor is safe or a trap, depending on the three tiles above it. Given the first
//! row, part one counts the safe tiles in 40 rows, and part two in 400,000.
//!
//! The [`plain`] solution looks at three tiles at a time, and checks them against the four patterns
//! that make a trap: `^^.`, `.^^`, `^..` and `..^`.
//!
//! Those are just the patterns whose two ends differ. The centre does not matter, and a new tile is
//! the XOR of the tiles to the left and right. This cellular automaton is known as [Rule 90].
//!
//! With a bit for each tile, two shifts and one XOR make a whole row at once. The zeros that are
//! shifted in are the safe tiles beyond the walls:
//!
//! ```text
//! row                 . . ^ ^ .     0 0 1 1 0
//! left neighbours                   0 0 0 1 1
//! right neighbours                  0 1 1 0 0
//! next row            . ^ ^ ^ ^     0 1 1 1 1
//! ```
//!
//! A [population count] then gives the number of traps. An official row of 100 tiles fits one word
//! of 128 bits. A longer one takes several, and each shift carries a bit over from the word beside
//! it.
//!
//! ## House rules
//!
//! A row may have any length, but a floor of more than about 12 billion tiles is refused. The
//! settings `rows` and `rows2` are the numbers of rows in the two parts, the first row included.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/18), by Eric Wastl.
//!
//! [Rule 90]: https://en.wikipedia.org/wiki/Rule_90
//! [population count]: https://en.wikipedia.org/wiki/Hamming_weight

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, run};
use common::prelude::*;

/// The first row of the floor, and how many rows there are in each part.
#[derive(Clone, Debug)]
pub struct Room {
    /// Whether each tile is a trap.
    first_row: Vec<bool>,
    rows: [usize; 2],
}

/// A row with a bit for each tile, which is 1 for a trap. The first tile is the lowest bit.
#[derive(Clone, Debug)]
struct Row {
    words: Vec<u128>,
    /// The bits of the last word that are tiles.
    last_mask: u128,
}

const ROWS: Setting = Setting::new("rows", 40, 1..=100_000_000, "the rows in part one");
const ROWS_TWO: Setting =
    Setting::new("rows2", 400_000, 1..=100_000_000, "a count that part one ignores").tested_at(200);

/// How many words may be worked out, over all the rows.
const MAX_WORDS: usize = 100_000_000;

impl Puzzle for Room {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 18;
    const NAME: &str = "like-a-rogue";
    const TITLE: &str = "Like a Rogue";
    const SUMMARY: &str = "Count the safe tiles in a floor where each row follows from the last";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("rows", 10)])
        .part_one("38")
        .part_two("1935478")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[ROWS, ROWS_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let tiles = parse::all(input, run("`.` or `^`", |byte| matches!(byte, b'.' | b'^')))?;
        Ok(Self {
            first_row: tiles.iter().map(|&tile| tile == b'^').collect(),
            rows: [settings.get(ROWS)?, settings.get(ROWS_TWO)?],
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.safe_tiles(self.rows[0])?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.safe_tiles(self.rows[1])?.into())
    }
}

impl Room {
    fn safe_tiles(&self, rows: usize) -> Result<u64> {
        let mut row = Row::new(&self.first_row);
        let mut budget =
            Budget::new(MAX_WORDS, || anyhow!("the floor has too many tiles to count"));
        budget.spend(rows.saturating_mul(row.words.len()))?;
        let traps: u64 = (0..rows).map(|_| row.advance()).sum();
        Ok(self.tiles(rows) - traps)
    }

    fn tiles(&self, rows: usize) -> u64 {
        self.first_row.len() as u64 * rows as u64
    }
}

impl Row {
    fn new(traps: &[bool]) -> Self {
        let pack =
            |tiles: &[bool]| tiles.iter().rfold(0, |word, &trap| word << 1 | u128::from(trap));
        let words: Vec<u128> = traps.chunks(128).map(pack).collect();
        let spare_bits = 128 * words.len() - traps.len();
        Self { words, last_mask: u128::MAX >> spare_bits }
    }

    /// Turns this row into the next, and returns the number of traps in the old one.
    fn advance(&mut self) -> u64 {
        let mut traps = 0;
        let mut before = 0;
        for index in 0..self.words.len() {
            let word = self.words[index];
            let left = word << 1 | before >> 127;
            self.words[index] = match self.words.get(index + 1) {
                Some(after) => left ^ (word >> 1 | after << 127),
                None => (left ^ word >> 1) & self.last_mask,
            };
            traps += u64::from(word.count_ones());
            before = word;
        }
        traps
    }
}
