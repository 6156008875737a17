//! # Rock Paper Scissors
//!
//! A strategy guide has a line for each round: the opponent's shape, and a letter for you. In part
//! one the letter is your shape, and in part two it is how the round must end. Both ask for your
//! score.
//!
//! The [`plain`] solution spells out which shape beats which, and plays round by round.
//!
//! Number the shapes 0, 1 and 2, and each beats the one before it, going round in a circle. That is
//! [modular arithmetic]. With 0 for a loss, 1 for a draw and 2 for a win, the outcome is
//! `yours − theirs + 1` modulo 3:
//!
//! ```text
//!                       you play
//! they play     0 rock   1 paper   2 scissors
//! 0 rock        1 draw   2 win     0 loss
//! 1 paper       0 loss   1 draw    2 win
//! 2 scissors    2 win    0 loss    1 draw
//! ```
//!
//! Part two solves the same equation for `yours`. There are only nine kinds of round, so we count
//! each kind and score it once.
//!
//! ## House rules
//!
//! A round is `A`, `B` or `C`, a space, and `X`, `Y` or `Z`.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/2), by Eric Wastl.
//!
//! [modular arithmetic]: https://en.wikipedia.org/wiki/Modular_arithmetic

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, byte, lines};
use common::prelude::*;

/// The strategy guide.
#[derive(Clone, Debug)]
pub struct Guide {
    /// How many rounds there are with each first letter and each second.
    counts: [[usize; 3]; 3],
}

/// Your side of a round.
#[derive(Clone, Copy)]
struct Play {
    /// 0 for rock, 1 for paper and 2 for scissors.
    shape: usize,
    /// 0 for a loss, 1 for a draw and 2 for a win.
    outcome: usize,
}

impl Puzzle for Guide {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 2;
    const NAME: &str = "rock-paper-scissors";
    const TITLE: &str = "Rock Paper Scissors";
    const SUMMARY: &str = "Score a strategy guide for rock paper scissors";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("15").part_two("12")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut counts = [[0; 3]; 3];
        parse::all(input, lines(round.map(|(theirs, letter)| counts[theirs][letter] += 1)))?;
        Ok(Self { counts })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total(|theirs, letter| as_shape(theirs, letter).score()))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.total(|theirs, letter| as_outcome(theirs, letter).score()))
    }
}

impl Guide {
    fn total(&self, score: fn(usize, usize) -> usize) -> Answer {
        let scores = self.rounds().map(|(theirs, letter, count)| count * score(theirs, letter));
        scores.sum::<usize>().into()
    }

    /// The two letters of each kind of round, and how often it is played.
    fn rounds(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        (0..3).flat_map(move |a| (0..3).map(move |b| (a, b, self.counts[a][b])))
    }
}

// In both readings, an extra 3 keeps the number from going below zero.
fn as_shape(theirs: usize, shape: usize) -> Play {
    Play { shape, outcome: (3 + shape - theirs + 1) % 3 }
}

fn as_outcome(theirs: usize, outcome: usize) -> Play {
    Play { shape: (3 + theirs + outcome - 1) % 3, outcome }
}

impl Play {
    fn score(self) -> usize {
        self.shape + 1 + 3 * self.outcome
    }
}

#[inline]
fn round(input: &[u8]) -> Parsed<'_, (usize, usize)> {
    let (input, theirs) =
        byte("`A`, `B` or `C`", |it| matches!(it, b'A'..=b'C')).before(" ")(input)?;
    let (rest, letter) = byte("`X`, `Y` or `Z`", |it| matches!(it, b'X'..=b'Z'))(input)?;
    Ok((rest, ((theirs - b'A').into(), (letter - b'X').into())))
}
