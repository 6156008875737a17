//! # Marble Mania
//!
//! Players take turns to add numbered marbles to a circle, each two places clockwise of the one
//! before. A multiple of 23 is kept as score instead, along with the marble that is seven places
//! anticlockwise. Part one wants the highest score, and part two the same for a game 100 times as long.
//!
//! The [`plain`] solution keeps the circle in a list and inserts into the middle. That shifts all the
//! later marbles along, so a game 100 times as long takes 10,000 times the work.
//!
//! Everything happens close to the current marble. So think of the circle as a [queue], written on a
//! tape. A turn reads the next marble off the tape, and writes it at the end with the new marble after
//! it. Every round of 23 turns then makes the same pattern. Here the marbles that it passes are `a` to
//! `v`, and those that it plays are 1 to 22:
//!
//! ```text
//! passes           a b c d e f g h i j k l m n o p q r s t u v
//! writes           a 1 b 2 c 3 … q 17 r 18 19
//! removes          s
//! hands on         t 20 u 21 v 22       the next round's a to f
//! ```
//!
//! So a round reads 16 marbles from the tape and writes 37. That means the tape need not exist at all.
//! For any place on it, a division by 37 says which round wrote there, and which part of the pattern it
//! is. If that is a number, we know the marble. If it is a letter, it was copied from an earlier place,
//! and we ask again.
//!
//! The removed marbles lie 16 places apart, so every 37th of them is in the same part of the pattern.
//! `tape.rs` traces each such series back as one. Its marbles then rise in equal steps, as an
//! [arithmetic progression], and are simply counted off.
//!
//! ## House rules
//!
//! The last marble is played too. A game has 1 to 100,000 players, and up to 100 million marbles.
//! The setting `factor` is the 100 of part two. A line may end as the puzzle's examples do,
//! in `: high score is` and a number, which is ignored.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/9), by Eric Wastl. Their
//! answers to part two are computed.
//!
//! [queue]: https://en.wikipedia.org/wiki/Queue_(abstract_data_type)
//! [arithmetic progression]: https://en.wikipedia.org/wiki/Arithmetic_progression

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod tape;

use common::parse::{self, integer, integer_in, opt};
use common::prelude::*;

/// Who plays, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    players: u32,
    last_marble: u32,
    factor: u32,
}

/// A turn that scores.
#[derive(Clone, Copy, Debug)]
struct Turn {
    kept: u32,
    removed: u32,
}

const FACTOR: Setting =
    Setting::new("factor", 100, 1..=1000, "a multiplier for the length of a game").tested_at(2);

const SCORING_MULTIPLE: u32 = 23;
const MAX_MARBLES: usize = 100_000_000;

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 9;
    const NAME: &str = "marble-mania";
    const TITLE: &str = "Marble Mania";
    const SUMMARY: &str = "Find the winning score in a game with a circle of marbles";
    const EXAMPLES: &[Example] = &[
        Example::new("9 players; last marble is worth 25 points").part_one("32").part_two("22563"),
        Example::new("10 players; last marble is worth 1618 points")
            .part_one("8317")
            .part_two("74765078"),
        Example::new("17 players; last marble is worth 1104 points").part_one("2764"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[FACTOR];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let players = integer_in(1..=100_000, "expected 1 to 100,000 players").before(" players; ");
        let marble = integer.after("last marble is worth ").before(" points");
        let score = opt(integer::<u64>.after(": high score is "));
        let (players, last_marble, _) = parse::all(input, (players, marble, score))?;
        Ok(Self { players, last_marble, factor: settings.get(FACTOR)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.high_score(play(self.last_marble)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        self.longer().part_one()
    }
}

impl Game {
    /// The game of part two. A length that does not fit is far past the limit anyway.
    fn longer(self) -> Self {
        Self { last_marble: self.last_marble.saturating_mul(self.factor), ..self }
    }

    /// Who makes a turn, counting from 1.
    fn player(&self, turn: Turn) -> u32 {
        (turn.kept - 1) % self.players + 1
    }

    /// The score of each player, from all the turns that score, in order.
    fn scores(&self, turns: impl Iterator<Item = Turn>) -> Vec<u64> {
        let mut scores = vec![0; self.players as usize];
        // Counting on from one scorer to the next saves a division in each round.
        let step = SCORING_MULTIPLE as usize % scores.len();
        let mut scorer = scores.len() - 1;
        for turn in turns {
            scorer += step;
            if scorer >= scores.len() {
                scorer -= scores.len();
            }
            scores[scorer] += u64::from(turn.kept + turn.removed);
        }
        scores
    }

    fn high_score(&self, turns: impl Iterator<Item = Turn>) -> u64 {
        self.scores(turns).into_iter().max().unwrap_or(0)
    }
}

/// The turns that score, one at the end of each round.
fn play(last_marble: u32) -> Result<impl Iterator<Item = Turn>> {
    let mut budget = Budget::new(MAX_MARBLES, || anyhow!("the game has over 100 million marbles"));
    budget.spend(last_marble as usize)?;
    let removed = tape::removed((last_marble / SCORING_MULTIPLE) as usize);
    Ok((1..).zip(removed).map(|(round, removed)| Turn { kept: SCORING_MULTIPLE * round, removed }))
}
