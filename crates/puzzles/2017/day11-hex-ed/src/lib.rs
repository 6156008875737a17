//! # Hex Ed
//!
//! A child wanders over a grid of hexagons, in steps of `n`, `ne`, `se`, `s`, `sw` and `nw`. Part one
//! wants the fewest steps from the start to where the path ends. Part two wants the furthest that
//! the child ever was from the start.
//!
//! The [`plain`] solution keeps a shortest route as it goes: `n` and `s` cancel, `n` and `se` make
//! `ne`, and so on.
//!
//! We give each hexagon of the [tiling] three *cube coordinates* instead. Every step adds 1 to one of
//! them and takes 1 from another, so they always add up to 0. Here are the start and its neighbours:
//!
//! ```text
//!               n  0,-1,1
//! nw -1,0,1                   ne 1,-1,0
//!                  0,0,0
//! sw -1,1,0                   se 1,0,-1
//!               s  0,1,-1
//! ```
//!
//! A step homewards can bring two coordinates nearer to 0, by one each. So the distance is half the
//! sum of the three, without their signs. The path `ne,ne,s,s` ends at 2,0,-2, which is 2 steps away.
//!
//! The work is linear, but ten times the path can be timed at twenty times as long. When a short path is
//! parsed again and again, the processor learns to predict its branches.
//!
//! ## House rules
//!
//! The path is one line, with at least one step.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2017/day/11), by Eric Wastl.
//!
//! [tiling]: https://en.wikipedia.org/wiki/Hexagonal_tiling

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, keyword, list};
use common::prelude::*;

/// The steps that the child took.
#[derive(Clone, Debug)]
pub struct Path {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

/// The longer names come first, so that `ne` is not read as `n`.
const NAMES: [(&str, Step); 6] = [
    ("ne", Step::NorthEast),
    ("nw", Step::NorthWest),
    ("se", Step::SouthEast),
    ("sw", Step::SouthWest),
    ("n", Step::North),
    ("s", Step::South),
];

impl Puzzle for Path {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 11;
    const NAME: &str = "hex-ed";
    const TITLE: &str = "Hex Ed";
    const SUMMARY: &str = "Find how far a walk over hexagons ends from its start";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("3").part_two("3"),
        Example::new(include_str!("../example2.txt")).part_one("0").part_two("2"),
        Example::new(include_str!("../example3.txt")).part_one("2").part_two("2"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let step = keyword("`n`, `ne`, `se`, `s`, `sw` or `nw`", NAMES);
        Ok(Self { steps: parse::all(input, list(",", step))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.hexagons().last().map_or(0, distance).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.hexagons().map(distance).max().unwrap_or(0).into())
    }
}

impl Path {
    /// Where the child is after each step.
    fn hexagons(&self) -> impl Iterator<Item = Vec3> {
        self.steps.iter().scan(Vec3::ZERO, |hexagon, step| {
            *hexagon += step.offset();
            Some(*hexagon)
        })
    }
}

impl Step {
    /// What it adds to the cube coordinates.
    fn offset(self) -> Vec3 {
        match self {
            Self::North => Vec3::new(0, -1, 1),
            Self::NorthEast => Vec3::new(1, -1, 0),
            Self::SouthEast => Vec3::new(1, 0, -1),
            Self::South => Vec3::new(0, 1, -1),
            Self::SouthWest => Vec3::new(-1, 1, 0),
            Self::NorthWest => Vec3::new(-1, 0, 1),
        }
    }
}

/// The fewest steps from the start to a hexagon.
fn distance(hexagon: Vec3) -> u64 {
    hexagon.manhattan(Vec3::ZERO) / 2
}
