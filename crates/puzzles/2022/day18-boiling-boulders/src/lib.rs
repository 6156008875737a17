//! # Boiling Boulders
//!
//! A droplet of lava is made of unit cubes. Part one counts the faces that touch no other cube.
//! Part two counts only those that steam can reach from outside, and not those around air pockets.
//!
//! Part two is a **flood fill** of the air in a box around the droplet, with a margin so that the
//! steam can get to every side. The [`plain`] solution does that cell by cell, with sets.
//!
//! Ours holds each row of the box as a **bit set**. Steam spreads along a row by shifts, and to the
//! four rows beside it by a mask, so the flood visits rows rather than cells. Faces are counted a
//! row at a time too: mask the lava with the air beside it, and take the **population count**.
//!
//! A box holds a droplet of up to 126 cubes each way. A wider one goes to the `sparse` module, which
//! is slower, but looks only at the cubes and not at the space between them.
//!
//! ## House rules
//!
//! Coordinates have at most 18 digits, and may be negative. A cube that is listed twice counts once.
//! Steam passes through faces, and not between edges or corners. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/18), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sparse;

use common::grid::Touch;
use common::parse::{self, array, integer_in, lines};
use common::prelude::*;

/// The cubes of the droplet.
#[derive(Clone, Debug)]
pub struct Droplet {
    cubes: Vec<[i64; 3]>,
    lava: Shared<Cells>,
}

/// Some cells of the box around the droplet: a row for each x and y, with a bit for each z.
type Cells = Grid<u128>;

/// How far from 0 a coordinate may be.
pub const FURTHEST: i64 = 999_999_999_999_999_999;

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
        let coordinate = integer_in(-FURTHEST..=FURTHEST, "a coordinate has at most 18 digits");
        let cubes = parse::all(input, lines(array(",", coordinate)))?;
        Ok(Self { cubes, lava: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(match self.lava() {
            Ok(lava) => faces(lava, &lava.map(|row| !row)).into(),
            Err(_) => sparse::Cubes::new(&self.cubes).surface().into(),
        })
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(match self.lava() {
            Ok(lava) => faces(lava, &steam(lava)).into(),
            Err(_) => sparse::Cubes::new(&self.cubes).outer_surface().into(),
        })
    }
}

impl Droplet {
    /// The cubes in their box, unless the droplet is too wide for one.
    fn lava(&self) -> Result<&Cells> {
        self.lava.get(|| {
            let (low, high) = self.bounds();
            let size = (high - low).map(|span| span + 3);
            ensure!(size.x.max(size.y).max(size.z) <= 128, "the droplet spans more than 126 cubes");
            let mut lava = Grid::new(size.x as usize, size.y as usize, 0);
            for &cube in &self.cubes {
                let Vec3 { x, y, z } = Vec3::from(cube) - low;
                lava[Point::new(x as usize + 1, y as usize + 1)] |= 1 << (z + 1);
            }
            Ok(lava)
        })
    }

    /// The lowest and the highest coordinates of any cube.
    fn bounds(&self) -> (Vec3, Vec3) {
        let first = Vec3::from(self.cubes[0]);
        let cubes = self.cubes.iter().map(|&cube| Vec3::from(cube));
        cubes.fold((first, first), |(low, high), cube| {
            (low.zip(cube, i64::min), high.zip(cube, i64::max))
        })
    }
}

/// The air that is joined to the outside.
fn steam(lava: &Cells) -> Cells {
    // Whatever lies beyond the last cube of a row, at either end, is outside.
    let ends = |&row: &u128| {
        !u128::MAX.unbounded_shl(row.trailing_zeros())
            | !u128::MAX.unbounded_shr(row.leading_zeros())
    };
    let mut steam = lava.map(ends);
    let mut changed: Vec<_> = lava.points().collect();
    while let Some(row) = changed.pop() {
        for next in lava.neighbours(row, Touch::Sides) {
            let mut fresh = steam[row] & !lava[next] & !steam[next];
            if fresh != 0 {
                changed.push(next);
            }
            while fresh != 0 {
                steam[next] |= fresh;
                fresh = (fresh << 1 | fresh >> 1) & !lava[next] & !steam[next];
            }
        }
    }
    steam
}

/// How many faces of the lava touch this air.
fn faces(lava: &Cells, air: &Cells) -> u32 {
    let of_row = |row: Point| {
        let beside = lava.neighbours(row, Touch::Sides).map(|next| air[next]);
        let sides = beside.chain([air[row] << 1, air[row] >> 1]);
        sides.map(|air| (lava[row] & air).count_ones()).sum::<u32>()
    };
    lava.points_where(|&row| row != 0).map(of_row).sum()
}
