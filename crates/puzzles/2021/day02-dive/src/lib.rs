//! # Dive!
//!
//! A submarine follows a course of `forward`, `down` and `up` commands. In part one, `down` and
//! `up` change its depth. In part two they change its *aim*, and going forward adds the aim times
//! the distance to the depth. Both parts ask for the horizontal position times the depth.
//!
//! The plain method steers once for each part. But part one's depth changes exactly as part two's
//! aim does, so a single voyage answers both.
//!
//! What is slow is that the commands come in no order that a processor can foresee, so a branch on
//! each one is often mispredicted. Official amounts are single digits, and a course like that is
//! read and followed without such branches, in the `packed` module. Any other course takes the
//! plain road below.
//!
//! ## House rules
//!
//! An amount is a whole number from 0 up. The submarine may rise above the surface, which makes an
//! answer negative.
//!
//! ## Limits
//!
//! The position, the aim and the depth must fit 128 bits with their sign all along the way. A part
//! that needs one that does not is an overflow error.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/2), by Eric Wastl.

mod explain;
mod generate;
mod packed;

use std::sync::OnceLock;

use common::parse::{self, Parsed, integer, keyword, lines, literal, spaces};
use common::prelude::*;
use packed::PackedCourse;

/// The submarine's planned course.
#[derive(Clone, Debug)]
pub struct Dive {
    course: Course,
    end: OnceLock<Result<Submarine, Overflow>>,
}

#[derive(Clone, Debug)]
enum Course {
    Packed(PackedCourse),
    Plain(Vec<Command>),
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

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(match PackedCourse::read(input) {
            Some(packed) => Course::Packed(packed),
            None => Course::Plain(parse::all(input, lines(command))?),
        }))
    }

    fn part_one(&self) -> Result<Answer> {
        let end = self.end()?;
        Ok(product(end.position, end.aim)?)
    }

    fn part_two(&self) -> Result<Answer> {
        let end = self.end()?;
        Ok(product(end.position, end.depth?)?)
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, _input: &str) -> impl Iterator<Item = String> {
        generate::shrink(self)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }
}

impl Dive {
    fn new(course: Course) -> Self {
        Self { course, end: OnceLock::new() }
    }

    fn commands(&self) -> Box<dyn ExactSizeIterator<Item = Command> + '_> {
        match &self.course {
            Course::Packed(packed) => Box::new(packed.commands()),
            Course::Plain(commands) => Box::new(commands.iter().copied()),
        }
    }

    /// The submarine after the last command.
    fn end(&self) -> Result<Submarine, Overflow> {
        *self.end.get_or_init(|| match &self.course {
            Course::Packed(packed) => Ok(packed.follow()),
            Course::Plain(commands) => commands.iter().copied().try_fold(START, Submarine::obey),
        })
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

fn command(input: &[u8]) -> Parsed<'_, Command> {
    let words = Direction::ALL.map(|direction| (direction.word(), direction));
    let direction = keyword("`forward`, `down` or `up`", words);
    let (rest, (direction, (), (), amount)) =
        (direction, literal(" "), spaces, integer).parse(input)?;
    Ok((rest, Command { direction, amount }))
}
