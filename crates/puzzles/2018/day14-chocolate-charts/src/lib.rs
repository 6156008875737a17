//! # Chocolate Charts
//!
//! Two elves stand on a scoreboard of digits that starts `3 7`. Again and again, they append the
//! digits of the sum of their scores, and each then steps forward by its own score plus one. Part one
//! wants the ten scores after a given number of recipes. Part two reads the same input as a run of
//! digits, and counts the recipes before it first appears.
//!
//! There is no formula, so the scoreboard has to be built: about 20 million scores of it. The
//! [`plain`] solution compares the end of the board with the input after each new digit. It must be
//! each digit, since a step can add two, and official inputs end on the first of them.
//!
//! Most of those scores are never stood on. An elf that goes round the end lands on one of the first
//! ten recipes, and from each of them it comes to recipe 23:
//!
//! ```text
//! 0 → 4 → 6 → 8 → 13 → 23     1 → 9 → 15 → 22 → 23     2 → 4     5 → 6
//! 7 → 10 → 12 → 21 → 23                                3 → 4
//! ```
//!
//! From there on, both elves follow the same *path* every time round. So `batches.rs` keeps only the
//! scores on that path, which are a fifth of the board. Each elf reads that list in order, and so
//! thousands of steps can be made at once with [vector instructions]:
//!
//! ```text
//! one elf reads       7    1    9    4
//! the other reads     5    2    9    0
//! tens and ones      1 2  _ 3  1 8  _ 4
//! without the blanks 1 2 3 1 8 4
//! ```
//!
//! The new scores are searched for the input, and the path is followed through them. To find its stops
//! in a whole vector at once, we use [pointer jumping]. A table of where one step leads is looked up in
//! itself, which gives the table for two steps, and then those for four, eight and so on:
//!
//! ```text
//! place           0  1  2  3  4  5  6  7
//! score           1  0  0  1  2  1  3  4
//! after 1 step    2  2  3  5  7  7  6  7     an elf that would leave
//! after 2 steps   3  3  5  7  7  7  6  7     these places stays put
//! after 4 steps   7  7  7  7  7  7  6  7
//! ```
//!
//! ## House rules
//!
//! The input is 1 to 15 digits. Zeros at its start count in part two, and so do those at the start of
//! part one's answer. Some runs of digits appear very late or never, so the scoreboard stops at 100
//! million recipes.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/14), by Eric Wastl.
//!
//! [vector instructions]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data
//! [pointer jumping]: https://en.wikipedia.org/wiki/Pointer_jumping

mod batches;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use batches::Batches;
use common::parse::{self, checked, run};
use common::prelude::*;
use common::text::join;

/// The puzzle's input, which is both a count of recipes and a run of scores.
#[derive(Clone, Debug)]
pub struct Chart {
    digits: Vec<u8>,
    recipes_before: Shared<usize>,
}

/// The whole board, made one step at a time.
#[derive(Debug)]
struct Scoreboard {
    scores: Vec<u8>,
    elves: [usize; 2],
}

const MAX_DIGITS: usize = 15;
const MAX_RECIPES: usize = 100_000_000;

impl Puzzle for Chart {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 14;
    const NAME: &str = "chocolate-charts";
    const TITLE: &str = "Chocolate Charts";
    const SUMMARY: &str = "Grow a scoreboard of recipes, and read ten scores from it";
    const EXAMPLES: &[Example] =
        &[Example::new("2018").part_one("5941429882"), Example::new("59414").part_two("2018")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let digits = run("a digit", |byte| byte.is_ascii_digit());
        let digits = checked(digits, "expected at most 15 digits", |it| it.len() <= MAX_DIGITS);
        let digits = parse::all(input, digits)?.iter().map(|digit| digit - b'0').collect();
        Ok(Self { digits, recipes_before: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(ten_after(self.count())?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.recipes_before()?.into())
    }
}

impl Chart {
    /// The input as a number. One that does not fit is far past the limit anyway.
    fn count(&self) -> usize {
        join(&self.digits, "").parse().unwrap_or(usize::MAX)
    }

    fn recipes_before(&self) -> Result<usize> {
        self.recipes_before.get(|| find(&self.digits)).copied()
    }
}

fn ten_after(count: usize) -> Result<String> {
    Budget::new(MAX_RECIPES, || anyhow!("that is too many recipes to make")).spend(count)?;
    let mut batches = Batches::new();
    while batches.places.end < count + 10 {
        batches.advance();
    }
    Ok(join(&batches.latest()[count - batches.places.start..][..10], ""))
}

/// How many recipes come before these digits first appear.
fn find(digits: &[u8]) -> Result<usize> {
    let mut budget =
        Budget::new(MAX_RECIPES, || anyhow!("the digits do not appear within the work limit"));
    let mut batches = Batches::new();
    loop {
        if let Some(recipes_before) = batches.find(digits) {
            return Ok(recipes_before);
        }
        budget.spend(batches.places.len() - MAX_DIGITS)?;
        batches.advance();
    }
}

impl Scoreboard {
    fn new() -> Self {
        Self { scores: vec![3, 7], elves: [0, 1] }
    }

    /// The score at an index. The board grows as far as that.
    #[inline]
    fn score(&mut self, index: usize) -> u8 {
        while self.scores.len() <= index {
            self.step();
        }
        self.scores[index]
    }

    #[inline]
    fn step(&mut self) {
        let sum = self.scores[self.elves[0]] + self.scores[self.elves[1]];
        if sum >= 10 {
            self.scores.push(1);
        }
        self.scores.push(sum % 10);
        for elf in &mut self.elves {
            *elf += 1 + usize::from(self.scores[*elf]);
            // Division is slow, and an elf seldom passes the end.
            if *elf >= self.scores.len() {
                *elf %= self.scores.len();
            }
        }
    }
}
