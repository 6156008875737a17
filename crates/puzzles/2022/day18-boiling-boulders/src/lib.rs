//! # Boiling Boulders
//!
//! A droplet of lava is made of unit cubes. Part one counts the faces that touch no other cube.
//! Part two counts only those that steam can reach from outside, and not those around air pockets.
//!
//! For part one, look at the six neighbours of every cube. Part two is a [flood fill] of the air in
//! a box round the droplet. The box has a spare layer on every side, so that steam from one corner
//! can get all the way round. Here is the idea in two dimensions, with `~` for steam:
//!
//! ```text
//! . . . . . .      ~ ~ ~ ~ ~ ~
//! . . # # . .      ~ ~ # # ~ ~      20 sides of a # touch air,
//! . # . . # .      ~ # . . # ~      but 6 of them face the pocket,
//! . . # # . .      ~ ~ # # ~ ~      so steam touches 14
//! . . . . . .      ~ ~ ~ ~ ~ ~
//! ```
//!
//! The [`plain`] solution does that with sets of positions. Ours lays the box out in one array,
//! where the neighbours of a cell are six fixed distances away.
//!
//! ## House rules
//!
//! Coordinates have at most 18 digits, and may be negative. The box may have up to 50 million
//! cells, which is enough for a droplet that is 360 cubes wide each way. A cube that is listed
//! twice counts once. Steam passes through faces, and not between edges or corners. An input may be
//! up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/18), by Eric Wastl.
//!
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::collections::VecDeque;

use common::parse::{self, array, integer_in, lines};
use common::prelude::*;

/// The cubes of the droplet.
#[derive(Clone, Debug)]
pub struct Droplet {
    cubes: Vec<Vec3>,
}

/// A box round the droplet, with a layer of air on every side.
struct Tank {
    /// Layer by layer, and row by row in each.
    cells: Vec<Cell>,
    /// How a step through each of the six faces changes an index.
    steps: [isize; 6],
    /// The index of each cube, once.
    lava: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Air,
    Lava,
    Steam,
}

/// How far from 0 a coordinate may be.
pub const MAX_COORDINATE: i64 = 999_999_999_999_999_999;

impl Puzzle for Droplet {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 18;
    const NAME: &str = "boiling-boulders";
    const TITLE: &str = "Boiling Boulders";
    const SUMMARY: &str = "Measure the surface of a droplet made of cubes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("64").part_two("58")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let coordinate =
            integer_in(-MAX_COORDINATE..=MAX_COORDINATE, "a coordinate has at most 18 digits");
        Ok(Self {
            cubes: parse::all(input, lines(array::<i64, 3>(",", coordinate).map(Vec3::from)))?,
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Tank::new(&self.cubes)?.faces(Cell::Air).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Tank::new(&self.cubes)?.flooded().faces(Cell::Steam).into())
    }
}

impl Tank {
    /// The box round one or more cubes.
    fn new(cubes: &[Vec3]) -> Result<Self> {
        let low = cubes.iter().fold(cubes[0], |low, &cube| low.zip(cube, i64::min));
        let high = cubes.iter().fold(cubes[0], |high, &cube| high.zip(cube, i64::max));
        let size = (high - low).map(|span| span + 3);
        let volume = size.x.saturating_mul(size.y).saturating_mul(size.z);
        ensure!(volume <= 50_000_000, "a box round the droplet would have over 50 million cells");

        let strides = Vec3::new(1, size.x, size.x * size.y);
        let mut cells = vec![Cell::Air; volume as usize];
        let mut lava = Vec::with_capacity(cubes.len());
        for &cube in cubes {
            let index = (cube - low).map(|at| at + 1).dot(strides) as usize;
            if cells[index] == Cell::Air {
                cells[index] = Cell::Lava;
                lava.push(index);
            }
        }
        let steps = Vec3::ZERO.neighbours().map(|step| step.dot(strides) as isize);
        Ok(Self { cells, steps, lava })
    }

    /// The box once steam has spread from a corner. A step off the end of a row or a layer wraps
    /// round to another, which does no harm: it only leads from outside air to outside air.
    fn flooded(mut self) -> Self {
        self.cells[0] = Cell::Steam;
        let mut queue = VecDeque::from([0]);
        while let Some(index) = queue.pop_front() {
            for next in self.neighbours(index) {
                if self.cells.get(next) == Some(&Cell::Air) {
                    self.cells[next] = Cell::Steam;
                    queue.push_back(next);
                }
            }
        }
        self
    }

    /// How many faces of the lava touch this kind of cell.
    fn faces(&self, kind: Cell) -> usize {
        let beside = self.lava.iter().flat_map(|&cube| self.neighbours(cube));
        beside.filter(|&next| self.cells[next] == kind).count()
    }

    fn neighbours(&self, index: usize) -> [usize; 6] {
        self.steps.map(|step| index.wrapping_add_signed(step))
    }
}
