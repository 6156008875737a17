//! # Dive!
//!
//! A submarine follows a course of `forward`, `down` and `up` commands. In part one, `down` and
//! `up` change its depth. In part two they change its *aim*, and going forward adds the aim times
//! the distance to the depth. Both parts ask for the horizontal position times the depth.
//!
//! The [`plain`] solution steers once for each part. But part one's depth changes exactly as part
//! two's aim does, so a single voyage answers both.
//!
//! ## House rules
//!
//! An amount is a whole number from 0 up. The submarine may rise above the surface, which makes an
//! answer negative.
//!
//! The position, the aim and the depth must fit 128 bits with their sign all along the way. A part
//! that needs one that does not is an overflow error.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/2), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::parse::{self, Parsed, gap, integer, keyword, lines};
use common::prelude::*;

/// The submarine's planned course.
#[derive(Clone, Debug)]
pub struct Dive {
    commands: Vec<Command>,
    end: Shared<Result<Submarine, Overflow>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Command {
    direction: Direction,
    amount: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Forward,
    Down,
    Up,
}

#[derive(Clone, Copy, Debug)]
struct Submarine {
    position: i128,
    /// Part two's aim, which is part one's depth.
    aim: i128,
    /// Part two's depth. It can overflow while part one still has an answer.
    depth: Result<i128, Overflow>,
}

impl Puzzle for Dive {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 2;
    const NAME: &str = "dive";
    const TITLE: &str = "Dive!";
    const SUMMARY: &str = "Steer the submarine, first directly and then by its aim";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("150").part_two("900")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(parse::all(input, lines(command))?))
    }

    fn part_one(&self) -> Result<Answer> {
        let end = self.end()?;
        Ok(product(end.position, end.aim)?)
    }

    fn part_two(&self) -> Result<Answer> {
        let end = self.end()?;
        Ok(product(end.position, end.depth?)?)
    }
}

impl Dive {
    fn new(commands: Vec<Command>) -> Self {
        Self { commands, end: Shared::default() }
    }

    /// The submarine after the last command.
    fn end(&self) -> Result<Submarine, Overflow> {
        *self.end.get_or_init(|| self.commands.iter().copied().try_fold(START, Submarine::obey))
    }
}

const START: Submarine = Submarine { position: 0, aim: 0, depth: Ok(0) };

impl Submarine {
    fn obey(mut self, Command { direction, amount }: Command) -> Result<Self, Overflow> {
        match direction {
            Direction::Down => self.aim = self.aim.checked_add_unsigned(amount).ok_or(Overflow)?,
            Direction::Up => self.aim = self.aim.checked_sub_unsigned(amount).ok_or(Overflow)?,
            Direction::Forward => {
                self.position = self.position.checked_add_unsigned(amount).ok_or(Overflow)?;
                // The amount is at most the new position, so it fits too.
                let descent = self.aim.checked_mul(amount as i128);
                self.depth = self.depth.and_then(|depth| {
                    descent.and_then(|descent| depth.checked_add(descent)).ok_or(Overflow)
                });
            }
        }
        Ok(self)
    }
}

/// The position, which is never negative, times a depth. A positive answer may use all 128 bits.
fn product(position: i128, depth: i128) -> Result<Answer, Overflow> {
    let product = match u128::try_from(depth) {
        Ok(depth) => depth.checked_mul(position.unsigned_abs()).map(Answer::from),
        Err(_) => depth.checked_mul(position).map(Answer::from),
    };
    product.ok_or(Overflow)
}

impl Direction {
    const ALL: [Self; 3] = [Self::Forward, Self::Down, Self::Up];

    const fn word(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Down => "down",
            Self::Up => "up",
        }
    }
}

impl std::fmt::Display for Command {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.direction.word(), self.amount)
    }
}

#[inline]
fn command(input: &[u8]) -> Parsed<'_, Command> {
    let words = Direction::ALL.map(|direction| (direction.word(), direction));
    let direction = keyword("`forward`, `down` or `up`", words);
    let (rest, (direction, amount)) = (direction, integer.after(gap)).parse(input)?;
    Ok((rest, Command { direction, amount }))
}
