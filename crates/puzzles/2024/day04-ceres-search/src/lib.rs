//! # Ceres Search
//!
//! The input is a word search. Part one counts `XMAS` in all eight directions. Part two counts the
//! places where two diagonal `MAS` cross at their `A`, each read in either direction.
//!
//! The [`plain`] solution stands on each cell in turn and reads the letters round it.
//!
//! We turn those loops inside out. Both parts look for a few fixed shapes of letters. Call one cell
//! of a shape its *anchor*. When the grid is stored row after row, each letter of the shape is a
//! fixed distance from the anchor, wherever that is. So one pass along the grid, shifted by that
//! distance, tests the letter for every anchor at once. Here is the search for `XMAS` going right:
//!
//! ```text
//! cells            X M X M A S A S
//! X here           1 0 1 0 0 0 0 0
//! M 1 further on   1 0 1 0 0 0 0 0
//! A 2 further on   0 0 1 0 1 0 0 0
//! S 3 further on   0 0 1 0 1 0 0 0
//! all four         0 0 1 0 0 0 0 0
//! ```
//!
//! The compiler [vectorises] such passes, so that one instruction tests many cells. A border of
//! blank [sentinels] keeps a word from running off one row and on to the next.
//!
//! ## House rules
//!
//! The grid is any rectangle of capital letters and dots. Words may overlap and share letters. Two
//! `MAS` that cross upright, like a plus sign, do not count. An input is at most 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/4), by Eric Wastl.
//!
//! [vectorises]: https://en.wikipedia.org/wiki/Automatic_vectorization
//! [sentinels]: https://en.wikipedia.org/wiki/Sentinel_value

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, grid};
use common::prelude::*;

/// A word search.
#[derive(Clone, Debug)]
pub struct WordSearch {
    /// The letters, inside a [`BORDER`].
    letters: Grid<u8>,
}

/// No letter of a shape is further than this from its anchor.
const BORDER: usize = 3;

/// Letters, each with the step to it from the anchor.
type Shape = Vec<(Vec2, u8)>;

impl Puzzle for WordSearch {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 4;
    const NAME: &str = "ceres-search";
    const TITLE: &str = "Ceres Search";
    const SUMMARY: &str = "Count every XMAS in a word search";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("18").part_two("9")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte: u8| byte.is_ascii_uppercase() | (byte == b'.');
        let letters = parse::all(input, grid("a capital letter or `.`", is_cell))?;
        Ok(Self { letters: letters.bordered(BORDER, b' ') })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.count(&shapes(Part::One)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.count(&shapes(Part::Two)).into())
    }
}

impl WordSearch {
    fn count(&self, shapes: &[Shape]) -> usize {
        // Summing in bytes is much quicker, and so few flags cannot overflow one.
        let sum = |flags: &[u8]| usize::from(flags.iter().sum::<u8>());
        shapes.iter().map(|shape| self.matches(shape).chunks(128).map(sum).sum::<usize>()).sum()
    }

    /// A 1 for each anchor at which the shape fits, and a 0 for the rest. They run from the first
    /// letter of the grid to its last, through the border between the rows.
    fn matches(&self, shape: &Shape) -> Vec<u8> {
        let (cells, first) = (self.letters.cells(), self.first_letter());
        let mut fits = vec![1; cells.len() - 2 * first];
        for &(step, letter) in shape {
            let shifted = &cells[first.wrapping_add_signed(self.distance(step))..];
            for (fits, &cell) in fits.iter_mut().zip(shifted) {
                *fits &= u8::from(cell == letter);
            }
        }
        fits
    }

    fn first_letter(&self) -> usize {
        self.letters.index_of(Point::new(BORDER, BORDER))
    }

    /// How far a step goes along the cells.
    fn distance(&self, step: Vec2) -> isize {
        step.y as isize * self.letters.width() as isize + step.x as isize
    }
}

/// What a part looks for, in the order of [`Vec2::AROUND`]: every direction, or every diagonal one.
fn shapes(part: Part) -> Vec<Shape> {
    let directions = Vec2::AROUND.into_iter();
    match part {
        Part::One => directions.map(word).collect(),
        Part::Two => directions.skip(1).step_by(2).map(cross).collect(),
    }
}

/// `XMAS` from the anchor onwards.
fn word(step: Vec2) -> Shape {
    (0..).map(|count| step * count).zip(*b"XMAS").collect()
}

/// One `MAS` through the anchor along `step`, and another a quarter turn clockwise from it.
fn cross(step: Vec2) -> Shape {
    let turned = Vec2::new(-step.y, step.x);
    [Vec2::ZERO, -step, step, -turned, turned].into_iter().zip(*b"AMSMS").collect()
}
