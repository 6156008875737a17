//! # Stream Processing
//!
//! A stream has groups in `{}`, which nest, and garbage in `<>`, inside which a `!` cancels the next
//! character. Part one adds up how deep each group is. Part two counts the characters of garbage,
//! leaving out the brackets round it and whatever cancels or is cancelled.
//!
//! The [`plain`] solution deletes the cancelled characters, then deletes the garbage, and then looks
//! at the braces.
//!
//! One pass is enough, with a [finite-state machine] of three states. We are outside garbage (`o`),
//! inside it (`g`), or at a cancelled character (`c`). Once we know in which state each character is
//! read, both parts just pick theirs out:
//!
//! ```text
//! stream     { < a ! > } ! ! > , { } }
//! state      o o g g c g g c g o o o o
//! depth      1                   2         score 3
//! garbage        *     *                   2 characters
//! ```
//!
//! Groups need no stack or recursion, because a group's score is just the number that are open.
//!
//! The work is linear, but ten times the stream can be timed at thirty times as long. When a short
//! stream is run again and again, the processor learns to predict its branches.
//!
//! ## House rules
//!
//! A stream is one group, or one piece of garbage, in printable ASCII. Outside garbage there are only
//! braces and commas. Braces must match, but a missing or extra comma in a group does no harm.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2017/day/9), by Eric Wastl.
//!
//! [finite-state machine]: https://en.wikipedia.org/wiki/Finite-state_machine

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, expected};
use common::prelude::*;

/// Each character of the stream, with the state in which it is read.
#[derive(Clone, Debug)]
pub struct Stream {
    characters: Vec<(State, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Outside,
    Garbage,
    Cancelled,
}

impl Puzzle for Stream {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 9;
    const NAME: &str = "stream-processing";
    const TITLE: &str = "Stream Processing";
    const SUMMARY: &str = "Score the nested groups in a stream that is full of garbage";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("3"),
        Example::new(include_str!("../example2.txt")).part_two("10"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, stream)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.scores().iter().sum::<i64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.characters.iter().filter(|&&it| is_counted(it)).count().into())
    }
}

impl Stream {
    /// The score of each group, in the order in which they open.
    fn scores(&self) -> Vec<i64> {
        let mut scores = Vec::new();
        let mut depth = 0;
        for character in &self.characters {
            match character {
                (State::Outside, b'{') => {
                    depth += 1;
                    scores.push(depth);
                }
                (State::Outside, b'}') => depth -= 1,
                _ => {}
            }
        }
        scores
    }
}

impl State {
    /// The state for the character that follows this one.
    fn next(self, byte: u8) -> Self {
        match (self, byte) {
            (Self::Outside, b'<') | (Self::Cancelled, _) => Self::Garbage,
            (Self::Garbage, b'!') => Self::Cancelled,
            (Self::Garbage, b'>') => Self::Outside,
            _ => self,
        }
    }
}

fn is_counted((state, byte): (State, u8)) -> bool {
    state == State::Garbage && byte != b'!' && byte != b'>'
}

/// Reads until the first group or piece of garbage is closed.
fn stream(mut input: &[u8]) -> Parsed<'_, Stream> {
    let mut characters = Vec::new();
    let mut state = State::Outside;
    let mut depth = 0;
    loop {
        if state == State::Outside {
            match input.first() {
                Some(b'{') => depth += 1,
                Some(b'}') if depth > 0 => depth -= 1,
                Some(b',') if depth > 0 => {}
                Some(b'<') => {}
                _ if depth > 0 => return expected(input, "a brace, a comma or `<`"),
                _ => return expected(input, "`{` or `<`"),
            }
        }
        let &[byte @ b' '..=b'~', ref rest @ ..] = input else {
            return expected(input, "more garbage or `>`");
        };
        characters.push((state, byte));
        state = state.next(byte);
        input = rest;
        if depth == 0 && state == State::Outside {
            return Ok((input, Stream { characters }));
        }
    }
}
