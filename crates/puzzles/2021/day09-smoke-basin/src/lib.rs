//! # Smoke Basin
//!
//! A map gives the height of a cave's floor. Part one adds up the risk, which is the height plus
//! one, of the points that are lower than all their neighbours. Part two multiplies the sizes of
//! the three largest basins.
//!
//! The [`plain`] solution looks round every cell, minding the edges, and finds each basin with a
//! [flood fill].
//!
//! With a wall of [sentinels][sentinel] round the map, higher than any cell, there are no edges to
//! mind. Part one is then the same comparison for every cell of a row, and the compiler makes it
//! for many cells at a time.
//!
//! In part two heights do not matter, only where the 9s are. They cut each row into *runs*, and
//! runs that touch from one row to the next are in the same basin:
//!
//! ```text
//! heights        runs           basins
//! 2 1 9 4 3 4    a a . b b b    A A . B B B
//! 3 9 9 5 9 9    c . . d . .    A . . B . .
//! 9 7 9 6 7 9    . e . f f .    . C . B B .
//! ```
//!
//! [`Grid::regions`] joins the runs by [union-find]. That takes a step for each run, not each cell,
//! and needs no stack however large a basin is.
//!
//! ## House rules
//!
//! A low point is strictly lower than all its neighbours. A basin is a region bounded by 9s,
//! however many low points it has. With fewer than three basins, part two has no answer.
//!
//! The answers have no limit. A picture has at most as many cells as a map of 4096×4096.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/9), by Eric Wastl.
//!
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill
//! [sentinel]: https://en.wikipedia.org/wiki/Sentinel_value
//! [union-find]: https://en.wikipedia.org/wiki/Disjoint-set_data_structure

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::grid::{Regions, Touch};
use common::parse::{self, digit_grid};
use common::prelude::*;

/// The height that belongs to no basin.
const RIDGE: u8 = 9;
/// Higher than anything on the map.
const WALL: u8 = 10;

/// The floor of the cave.
#[derive(Clone, Debug)]
pub struct HeightMap {
    heights: Grid<u8>,
}

impl Puzzle for HeightMap {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 9;
    const NAME: &str = "smoke-basin";
    const TITLE: &str = "Smoke Basin";
    const SUMMARY: &str = "Find the low points of a height map";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("15").part_two("1134")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { heights: parse::all(input, digit_grid)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total_risk().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let largest = largest_three(self.basins().sizes())?;
        Ok(largest.iter().map(|&(size, _)| size as u128).product::<u128>().into())
    }
}

impl HeightMap {
    fn total_risk(&self) -> u64 {
        let walled = self.heights.bordered(1, WALL);
        let width = self.heights.width();
        let row_risk = |y: usize| {
            let shifted = |dx: usize, dy: usize| &walled.row(y + dy)[dx..][..width];
            let (left, here, right) = (shifted(0, 1), shifted(1, 1), shifted(2, 1));
            let (up, down) = (shifted(1, 0), shifted(1, 2));
            let risk = |x: usize| {
                let lowest = up[x].min(down[x]).min(left[x]).min(right[x]);
                if here[x] < lowest { here[x] + 1 } else { 0 }
            };
            u64::from((0..width).map(|x| u32::from(risk(x))).sum::<u32>())
        };
        (0..self.heights.height()).map(row_risk).sum()
    }

    fn basins(&self) -> Regions {
        self.heights.regions(Touch::Sides, |&height| height < RIDGE)
    }

    /// The height of a point's lowest neighbour.
    fn lowest_beside(&self, point: Point) -> u8 {
        let neighbours = self.heights.neighbours(point, Touch::Sides);
        neighbours.map(|neighbour| self.heights[neighbour]).min().unwrap_or(WALL)
    }

    /// The low points in reading order, found the plain way.
    fn low_points(&self) -> impl Iterator<Item = Point> {
        self.heights.points().filter(|&point| self.heights[point] < self.lowest_beside(point))
    }
}

/// The size and the number of the three largest basins, largest first.
fn largest_three(sizes: &[usize]) -> Result<[(usize, usize); 3]> {
    ensure!(sizes.len() >= 3, "three basins are needed, and the map has {}", sizes.len());
    let mut largest = [(0, 0); 3];
    for (basin, &size) in sizes.iter().enumerate() {
        if size > largest[2].0 {
            largest[2] = (size, basin);
            largest.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
        }
    }
    Ok(largest)
}
