//! # Warehouse Woes
//!
//! A robot (`@`) follows a list of moves, and pushes the boxes (`O`) in its way unless a wall (`#`)
//! stops them. The answer adds up 100 × row + column for every box at the end. In part two the
//! warehouse is twice as wide, and so are the boxes, so that one box can push two.
//!
//! The [`plain`] solution keeps a set of boxes, and gathers all those that each move would push.
//!
//! This is a **simulation** too, on a flat grid. Most moves touch no box, and need only a look at
//! one cell. A push along a line just scans to the first cell with no box. Only wide boxes that go
//! up or down can fan out: a **breadth-first search** lists them row by row, and nothing moves until
//! all are known to be free. Then the furthest move first, so that none lands on another.
//!
//! ## House rules
//!
//! The map is a rectangle with one robot, and all beyond its edges is wall. Line breaks among the
//! moves mean nothing. A part is refused once the robot has pushed at ten million boxes. An input
//! is at most 32 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/15), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;
mod warehouse;

use common::parse::{self, among, blank_line, grid, lines, only_cell, run};
use common::prelude::*;
use warehouse::Warehouse;

/// The map of the warehouse, and the robot's moves.
#[derive(Clone, Debug)]
pub struct Plan {
    map: Grid<u8>,
    robot: Point,
    /// The arrows, as they are written.
    moves: Vec<u8>,
    /// For each part, the warehouse after the last move.
    ends: [Shared<Warehouse>; 2],
}

impl Puzzle for Plan {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 15;
    const NAME: &str = "warehouse-woes";
    const TITLE: &str = "Warehouse Woes";
    const SUMMARY: &str = "Follow a robot that pushes boxes about";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2028").part_two("1751"),
        Example::new(include_str!("../example2.txt")).part_one("908").part_two("618"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        plan(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.end(Part::One)?.coordinates().sum::<usize>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.end(Part::Two)?.coordinates().sum::<usize>().into())
    }
}

impl Plan {
    fn end(&self, part: Part) -> Result<&Warehouse> {
        self.ends[part.index()].get(|| {
            let mut warehouse = Warehouse::new(&self.map, self.robot, part);
            warehouse.follow(&self.moves)?;
            Ok(warehouse)
        })
    }
}

/// A map, a blank line, and lines of arrows.
fn plan(input: &str) -> Result<Plan> {
    let map = grid("`#`, `.`, `O` or `@`", among(b"#.O@"));
    let is_arrow: [bool; 256] = std::array::from_fn(|byte| among(b"^>v<")(byte as u8));
    let arrows = run("an arrow", |byte| is_arrow[usize::from(byte)]);
    let (map, moves) = parse::all(input, (map.before(blank_line), lines(arrows)))?;
    let robot = only_cell(input, &map, "robot", among(b"@"))?;
    Ok(Plan { map, robot, moves: moves.concat(), ends: Default::default() })
}
