//! # Chiton
//!
//! Every cell of a cave has a risk. Part one asks for the lowest total risk of a path from the top
//! left to the bottom right, not counting the start. Part two asks the same of a map that repeats
//! the cave five times each way, one riskier with each repeat, where 9 is followed by 1.
//!
//! The [`plain`] solution is Dijkstra's: always go on from the cell with the lowest total. The
//! `search` module does the same, with a bucket queue. It suits any map, but it takes the cells one
//! at a time.
//!
//! If paths only went right and down, there would be no need to choose. Each diagonal of the map
//! (the cells with the same `x + y`) would follow from the one before it, and a vector instruction
//! could do dozens of its cells at once. Good paths do go up or left, but seldom far. So the `wave`
//! module is a **wavefront** form of Bellman and Ford's **relaxation**: it opens a few diagonals,
//! then relaxes the latest ones forwards and backwards until no step in any direction lowers any
//! total. Totals are always those of real paths, and totals that no step can lower are the lowest,
//! so the result is exact. It gives up, and leaves the map to the search, if a maze sends it too
//! far back or a total passes 16 bits.
//!
//! ## House rules
//!
//! The cave may be any rectangle. A risk of 0 costs nothing, and is 1 in the next repeat.
//!
//! A map has at most [`MAX_CELLS`] cells, which allows a cave of 1600×1600 in part two. A picture
//! has at most 16 million.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/15), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod search;
#[cfg(test)]
mod tests;
mod wave;

use common::parse::{self, digit_grid};
use common::prelude::*;
use search::Search;
use wave::Diagonals;

/// The most cells that a map may have, repeats included. Official ones have 250,000.
pub const MAX_CELLS: usize = 64_000_000;

const MAX_RISK: u8 = 9;

/// The risk of entering each cell of a cave.
#[derive(Clone, Debug)]
pub struct Cave {
    risks: Grid<u8>,
    /// The same risks laid out for the wave, if it can handle this cave.
    diagonals: Shared<Option<Diagonals>>,
}

/// A cave repeated across and down.
#[derive(Clone, Copy, Debug)]
struct Map<'a> {
    tile: &'a Grid<u8>,
    repeats: usize,
}

impl Puzzle for Cave {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 15;
    const NAME: &str = "chiton";
    const TITLE: &str = "Chiton";
    const SUMMARY: &str = "Find the least risky path through a cave";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("40").part_two("315")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { risks: parse::all(input, digit_grid)?, diagonals: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.lowest_risk(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.lowest_risk(Part::Two)?.into())
    }
}

impl Cave {
    fn map(&self, part: Part) -> Result<Map<'_>> {
        let repeats = match part {
            Part::One => 1,
            Part::Two => 5,
        };
        let map = Map { tile: &self.risks, repeats };
        let (width, height) = (map.width(), map.height());
        ensure!(
            width.saturating_mul(height) <= MAX_CELLS,
            "a map of {width}×{height} is past the limit of {MAX_CELLS} cells"
        );
        Ok(map)
    }

    fn lowest_risk(&self, part: Part) -> Result<u32> {
        let map = self.map(part)?;
        let diagonals = self.diagonals.get_or_init(|| Diagonals::new(&self.risks));
        let by_wave = diagonals.as_ref().and_then(|tile| wave::lowest_risk(tile, map.repeats));
        Ok(by_wave.unwrap_or_else(|| Search::run(map).lowest_risk))
    }
}

impl Map<'_> {
    fn width(self) -> usize {
        self.tile.width() * self.repeats
    }

    fn height(self) -> usize {
        self.tile.height() * self.repeats
    }

    fn risk(self, Point { x, y }: Point) -> u8 {
        let (width, height) = (self.tile.width(), self.tile.height());
        raised(self.tile[Point::new(x % width, y % height)], x / width + y / height)
    }

    /// The risks along row `y`.
    fn row(self, y: usize) -> impl Iterator<Item = u8> {
        let (row, down) = (self.tile.row(y % self.tile.height()), y / self.tile.height());
        (down..down + self.repeats).flat_map(move |by| row.iter().map(move |&r| raised(r, by)))
    }
}

/// What a risk becomes in a repeat that is up to eight tiles from the first.
fn raised(risk: u8, tiles: usize) -> u8 {
    let sum = risk + tiles as u8;
    if sum > MAX_RISK { sum - MAX_RISK } else { sum }
}
