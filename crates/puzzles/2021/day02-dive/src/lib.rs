//! # Dive!
//!
//! A submarine follows a course of `forward`, `down` and `up` commands. In part one, `down` and
//! `up` change its depth. In part two they change its *aim*, and going forward adds the aim times
//! the distance to the depth. Both parts ask for the horizontal position times the depth.
//!
//! The [`plain`] solution steers once for each part. But part one's depth changes exactly as part
//! two's aim does, so a single voyage answers both:
//!
//! ```text
//! command      position   aim (part one's depth)   part two's depth
//! down 3              0                        3                  0
//! forward 4           4                        3                 12
//! up 1                4                        2                 12
//! forward 2           6                        2                 16
//! ```
//!
//! ## House rules
//!
//! An amount is a whole number from 0 up that fits 32 bits. The submarine may rise above the
//! surface, which makes an answer negative. An answer must fit 128 bits with its sign.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/2), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, gap, integer, keyword, lines};
use common::prelude::*;

/// The submarine's planned course.
#[derive(Clone, Debug)]
pub struct Dive {
    commands: Vec<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Command {
    direction: Direction,
    amount: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Forward,
    Down,
    Up,
}

/// An input has fewer than 2²⁴ commands, so the position and the aim stay below 2⁵⁶, and the depth
/// below 2¹¹².
#[derive(Clone, Copy, Debug, Default)]
struct Submarine {
    position: i64,
    /// Part two's aim, which is part one's depth.
    aim: i64,
    /// Part two's depth.
    depth: i128,
}

impl Puzzle for Dive {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 2;
    const NAME: &str = "dive";
    const TITLE: &str = "Dive!";
    const SUMMARY: &str = "Follow the submarine's course of commands";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("150").part_two("900")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { commands: parse::all(input, lines(command))? })
    }

    fn part_one(&self) -> Result<Answer> {
        let end = self.end();
        product(end.position, end.aim.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let end = self.end();
        product(end.position, end.depth)
    }
}

impl Dive {
    /// The submarine after the last command.
    fn end(&self) -> Submarine {
        self.commands.iter().copied().fold(Submarine::default(), Submarine::obey)
    }
}

impl Submarine {
    fn obey(mut self, command: Command) -> Self {
        let amount = i64::from(command.amount);
        match command.direction {
            Direction::Down => self.aim += amount,
            Direction::Up => self.aim -= amount,
            Direction::Forward => {
                self.position += amount;
                self.depth += i128::from(self.aim) * i128::from(amount);
            }
        }
        self
    }
}

fn product(position: i64, depth: i128) -> Result<Answer> {
    Ok(depth.checked_mul(position.into()).ok_or(Overflow)?.into())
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
