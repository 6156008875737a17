//! # Guard Gallivant
//!
//! A guard walks straight on, and turns right at every obstacle, until she leaves the map. Part one
//! counts the cells that she visits. Part two counts the cells where one more obstacle would keep
//! her in a loop.
//!
//! The [`plain`] solution tries an obstacle on each cell of her route, and walks it all again.
//!
//! But a new obstacle changes nothing until she bumps into it, and between two bumps she walks as
//! on the old map. So instead of walking, we ask which she reaches first on the old map: one of the
//! four sides of the new obstacle, or the exit. She loops if it is none of them, or a side that she
//! has met before. That is at most four questions for each cell, however long the loop.
//!
//! To answer them, we cut her possible walks into straight *stretches*, each of which she can join
//! only at its start. Every stretch leads to exactly one other, so they form a [functional graph]:
//! trees whose roots lie on cycles. We number the trees [depth first], so that all the stretches
//! which lead to one have the numbers just after it.
//!
//! ```text
//! D -> B -> A -> exit     stretch          exit  A    B    D  C    E
//! E -> C -> A             number           0     1    2    3  4    5
//!                         on the way from  0-5   1-5  2-3  3  4-5  5
//! ```
//!
//! Does the way from D pass C? No, because 3 is not in 4 to 5. It passes B and A, and B comes first
//! because it has the higher number.
//!
//! One bit marks the start of each stretch. The stretch that she is on is then found by counting
//! the bits up to her place, with no table of cells to fill in.
//!
//! ## House rules
//!
//! The map is a rectangle with one guard: `^`, `>`, `v` or `<`. No obstacle may be put where she
//! starts. If she loops with no help, neither part has an answer. The marks of the puzzle's
//! drawings, `X`, `|`, `-`, `+` and `O`, are floor. An input is at most 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/6), by Eric Wastl.
//!
//! [functional graph]: https://en.wikipedia.org/wiki/Pseudoforest
//! [depth first]: https://en.wikipedia.org/wiki/Depth-first_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod traps;
mod ways;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use common::simd::{dispatch, level};
use traps::Traps;

/// The map of the lab, and the guard on it.
#[derive(Clone, Debug)]
pub struct Lab {
    /// The map, inside a border of [`Cell::Outside`].
    cells: Grid<Cell>,
    guard: Guard,
    route: Shared<Vec<Guard>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Floor,
    Obstacle,
    Outside,
}

#[derive(Clone, Copy, Debug)]
struct Guard {
    /// An index into the cells.
    at: usize,
    facing: Direction,
}

/// What the puzzle draws on the floor: the guard's route, and a place for a new obstacle.
const MARKS: &[u8; 5] = b"X|-+O";

impl Puzzle for Lab {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 6;
    const NAME: &str = "guard-gallivant";
    const TITLE: &str = "Guard Gallivant";
    const SUMMARY: &str = "Follow a guard's patrol until she leaves the map";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("41").part_two("6")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_guard = among(b"^>v<");
        let is_cell = |byte| among(b".#")(byte) | is_guard(byte) | among(MARKS)(byte);
        let map = parse::all(input, grid("`.`, `#` or a guard", is_cell))?;
        if map.points_where(|&cell| is_guard(cell)).next().is_none()
            && let Some(mark) = input.bytes().position(among(MARKS))
        {
            bail!(error_at(
                input,
                &input[mark..],
                "a route is drawn on the map, and hides the guard"
            ));
        }
        let start = only_cell(input, &map, "guard", is_guard)?;
        let facing = Direction::from_arrow(map[start]).context("a guard is an arrow")?;
        let cells = map.map(|&byte| if byte == b'#' { Cell::Obstacle } else { Cell::Floor });
        let cells = cells.bordered(1, Cell::Outside);
        let at = cells.index_of(Point::new(start.x + 1, start.y + 1));
        Ok(Self { cells, guard: Guard { at, facing }, route: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.route()?.len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.traps()?.len().into())
    }
}

impl Lab {
    /// The guard as she first enters each cell where an obstacle would make her loop. Only that
    /// first time counts, since the obstacle is there from the start.
    fn traps(&self) -> Result<Vec<Guard>> {
        let mut found = Vec::new();
        // This brings in the instruction that counts bits, which the oldest processors lack.
        dispatch!(level(), _ => {
            let traps = Traps::new(self);
            for &guard in &self.route()?[1..] {
                if traps.is_trap(guard) {
                    found.push(guard);
                }
            }
            Ok(found)
        })
    }

    /// The guard as she first stands on each cell.
    fn route(&self) -> Result<&Vec<Guard>> {
        self.route.get(|| {
            // For each cell, a bit for each way that she has faced there.
            let mut faced = vec![0_u8; self.cells.cells().len()];
            let mut route = Vec::new();
            for guard in self.walk() {
                let bit = 1 << guard.facing.index();
                ensure!(faced[guard.at] & bit == 0, "the guard never leaves the map");
                if faced[guard.at] == 0 {
                    route.push(guard);
                }
                faced[guard.at] |= bit;
            }
            Ok(route)
        })
    }

    /// The guard at the start and after every step or turn, for as long as she is on the map.
    fn walk(&self) -> impl Iterator<Item = Guard> {
        std::iter::successors(Some(self.guard), |&Guard { at, facing }| {
            match self.cells.cells()[self.step(at, facing)] {
                Cell::Floor => Some(Guard { at: self.step(at, facing), facing }),
                Cell::Obstacle => Some(Guard { at, facing: facing.right() }),
                Cell::Outside => None,
            }
        })
    }

    #[inline]
    fn step(&self, at: usize, direction: Direction) -> usize {
        at.wrapping_add_signed(self.cells.offsets()[direction.index()])
    }
}
