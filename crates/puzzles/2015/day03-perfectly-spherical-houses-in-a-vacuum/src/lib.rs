//! # Perfectly Spherical Houses in a Vacuum
//!
//! Santa follows arrows round an endless grid, and leaves a present at each house that he comes to.
//! Part one counts the houses that get at least one. In part two he and a robot take turns at the
//! arrows.
//!
//! The grid has no edges, so we do not store it. We keep only the positions that somebody has visited,
//! in a [hash set]. Adding a position a second time changes nothing, so the answer is the size of the
//! set.
//!
//! With two couriers, each follows every second arrow. Neither gets in the other's way, so one can walk
//! a whole route before the other sets out. Here are the arrows `>>^v<^`, with y growing downwards:
//!
//! ```text
//!         arrows   houses                     new to the set
//! Santa   > ^ <    0,0   1,0   1,−1   0,−1    4
//! robot   > v ^    0,0   1,0   1,1    1,0     1
//! ```
//!
//! Part one is the same method with a single courier.
//!
//! Ten times the moves take over 20 times as long, since the set then no longer fits the processor's
//! nearer caches.
//!
//! ## House rules
//!
//! The input is one line, with nothing but arrows. If their number is odd, Santa makes the last move.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/3), by Eric Wastl.
//!
//! [hash set]: https://doc.rust-lang.org/std/collections/struct.HashSet.html

mod explain;
mod generate;
mod mistakes;

use std::iter::once;

use common::parse::{self, run};
use common::prelude::*;

/// The moves that the elf calls out.
#[derive(Clone, Debug)]
pub struct Deliveries {
    moves: Vec<Direction>,
}

const START: Vec2 = Vec2::ZERO;

impl Puzzle for Deliveries {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 3;
    const NAME: &str = "perfectly-spherical-houses-in-a-vacuum";
    const TITLE: &str = "Perfectly Spherical Houses in a Vacuum";
    const SUMMARY: &str = "Count the houses that Santa visits on an endless grid";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4").part_two("3"),
        Example::new(include_str!("../example2.txt")).part_one("2").part_two("11"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_arrow = |byte| Direction::from_arrow(byte).is_some();
        let arrows = parse::all(input, run("`^`, `>`, `v` or `<`", is_arrow))?;
        Ok(Self { moves: arrows.iter().copied().filter_map(Direction::from_arrow).collect() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.houses(1).len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.houses(2).len().into())
    }
}

impl Deliveries {
    /// The houses that get a present when this many couriers take turns.
    fn houses(&self, couriers: usize) -> FastSet<Vec2> {
        let mut houses = FastSet::default();
        houses.reserve(self.moves.len());
        for courier in 0..couriers {
            houses.extend(self.route(courier, couriers));
        }
        houses
    }

    /// Every stop of one of the couriers, who are numbered from 0. The first stop is the start.
    fn route(&self, courier: usize, couriers: usize) -> impl Iterator<Item = Vec2> {
        let own_moves = self.moves.iter().skip(courier).step_by(couriers);
        let stops = own_moves.scan(START, |position, direction| {
            *position += direction.step();
            Some(*position)
        });
        once(START).chain(stops)
    }
}
