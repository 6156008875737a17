//! # Chronal Charge
//!
//! A formula gives each cell of a 300×300 grid a power level from −5 to 4, from its place and a
//! serial number. Part one wants the 3×3 square with the most power, and part two the best square of
//! any size.
//!
//! There are nine million squares. The [`plain`] solution grows a square from each corner, adding
//! one more row and column each time, which takes over a billion additions.
//!
//! A [summed-area table] gives any square's power from just four numbers. Each entry of the table
//! is the sum of all the cells from the top left corner of the grid to that place:
//!
//! ```text
//! cells         table
//!               0  0  0  0
//! 1  2 -1       0  1  3  2
//! 0  3  4       0  1  6  9
//! 2 -5  1       0  3  3  7
//! ```
//!
//! For the 2×2 square at the bottom right, take the whole grid (7), and subtract the row above the
//! square (2) and the column to its left (3). That removes the top left cell twice, so add it back
//! (1). The result is 3, which is 3 + 4 − 5 + 1.
//!
//! Large squares tend to be weak, because the average level is below 0. No rule says where they stop
//! mattering, but we can prove it as we go. A square of size 60 is four squares of size 30. So if the
//! best of size 30 has a power of 10, none of size 60 has over 40, and if we have already found 100,
//! that size can be skipped. This is [branch and bound], and it leaves 50 or 60 of the 300 sizes.
//!
//! ## House rules
//!
//! The serial number fits 32 bits. Cells are counted from 1, and the setting `side` is the width of
//! the grid. With many serial numbers, though no official one, several squares tie for the most
//! power. That part then has no answer.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/11), by Eric Wastl.
//!
//! [summed-area table]: https://en.wikipedia.org/wiki/Summed-area_table
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer};
use common::prelude::*;
use common::simd::{self, dispatch};

/// The grid of fuel cells.
#[derive(Clone, Debug)]
pub struct FuelGrid {
    serial: u32,
    side: usize,
    sums: Shared<Grid<i32>>,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    /// The top left cell, counting from 1.
    corner: Point,
    size: usize,
    power: i32,
}

const MIN_LEVEL: i32 = -5;
const MAX_LEVEL: i32 = 4;

const SIDE: Setting = Setting::new("side", 300, 3..=600, "the width of the grid").tested_at(40);

impl Puzzle for FuelGrid {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 11;
    const NAME: &str = "chronal-charge";
    const TITLE: &str = "Chronal Charge";
    const SUMMARY: &str = "Find the square of fuel cells with the most power";
    const EXAMPLES: &[Example] = &[
        Example::new("18").part_one("33,45").part_two("90,269,16"),
        Example::new("42").part_one("21,61").part_two("232,251,12"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[SIDE];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let serial = parse::all(input, integer)?;
        Ok(Self { serial, side: settings.get(SIDE)?, sums: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.best(3..=3)?.corner.to_string().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best(1..=self.side)?.name().into())
    }
}

impl FuelGrid {
    /// The one square of these sizes that has the most power.
    fn best(&self, sizes: impl Iterator<Item = usize>) -> Result<Square> {
        let squares = self.strongest(sizes);
        ensure!(squares.len() == 1, "{} squares tie for the most power", squares.len());
        Ok(squares[0])
    }

    /// All the squares of these sizes that tie for the most power.
    fn strongest(&self, sizes: impl Iterator<Item = usize>) -> Vec<Square> {
        let sums = self.sums.get_or_init(|| self.summed_areas());
        // For each size, a power that no square of that size exceeds.
        let mut bounds: Vec<_> = (0..=self.side as i32).map(|it| MAX_LEVEL * it * it).collect();
        let mut most = i32::MIN;
        let mut best_sizes = Vec::new();
        for size in sizes {
            bounds[size] = bounds[size].min(bound_from_quarters(&bounds, size));
            if bounds[size] >= most {
                bounds[size] = dispatch!(simd::level(), _ => most_power(sums, size));
                most = most.max(bounds[size]);
                best_sizes.push(size);
            }
        }
        best_sizes.retain(|&size| bounds[size] == most);

        let mut squares = Vec::new();
        for size in best_sizes {
            for y in 0..=self.side - size {
                for (x, power) in powers(sums, size, y).enumerate().filter(|it| it.1 == most) {
                    squares.push(Square { corner: Point::new(x + 1, y + 1), size, power });
                }
            }
        }
        squares
    }

    /// For each cell, the power of the rectangle from 1,1 to there. Row 0 and column 0 hold zeros.
    fn summed_areas(&self) -> Grid<i32> {
        let mut sums = Grid::new(self.side + 1, self.side + 1, 0);
        for y in 1..=self.side {
            let mut row_so_far = 0;
            let (above, row) = sums.cells_mut().split_at_mut(y * (self.side + 1));
            let above = &above[(y - 1) * (self.side + 1)..];
            for x in 1..=self.side {
                row_so_far += self.level(Point::new(x, y));
                row[x] = above[x] + row_so_far;
            }
        }
        sums
    }

    /// The power level of one cell.
    fn level(&self, cell: Point) -> i32 {
        // Only the last three digits matter, and without the others the product fits 32 bits.
        let serial = self.serial % 1000;
        let rack = cell.x as u32 + 10;
        let product = (rack * cell.y as u32 + serial) * rack;
        (product / 100 % 10) as i32 + MIN_LEVEL
    }
}

/// A square is made of four smaller ones. If its size is odd, the two larger of those overlap in the
/// centre, so that cell's level has to be taken off once.
fn bound_from_quarters(bounds: &[i32], size: usize) -> i32 {
    let overlap = if size % 2 == 1 { MIN_LEVEL } else { 0 };
    2 * bounds[size / 2] + 2 * bounds[size.div_ceil(2)] - overlap
}

/// The power of the best square of a size. The compiler turns this into vector instructions.
#[inline(always)]
fn most_power(sums: &Grid<i32>, size: usize) -> i32 {
    let mut most = i32::MIN;
    for y in 0..sums.height() - size {
        for power in powers(sums, size, y) {
            most = most.max(power);
        }
    }
    most
}

/// The powers of the squares of a size that have `y` rows above them, from left to right.
#[inline(always)]
fn powers(sums: &Grid<i32>, size: usize, y: usize) -> impl Iterator<Item = i32> {
    let across = |y| sums.row(y)[size..].iter().zip(sums.row(y)).map(|(right, left)| right - left);
    across(y + size).zip(across(y)).map(|(bottom, top)| bottom - top)
}

impl Square {
    fn name(self) -> String {
        format!("{},{}", self.corner, self.size)
    }
}
