//! # Hydrothermal Venture
//!
//! Lines of vents cross the sea floor. Both parts count the cells that two or more lines cover:
//! part one looks only at horizontal and vertical lines, and part two at the diagonal ones as well.
//!
//! The [`plain`] solution keeps a counter for every cell and walks along every line. Its time
//! follows the length of the lines, and its memory the area of the map.
//!
//! But lines have only four headings, and a cell is an overlap for one of two reasons: two lines of
//! one heading run along each other there, or lines of two headings cross. So each heading can be
//! tracked by itself, in one dimension, and the four combined afterwards. There are two ways to
//! combine them:
//!
//! - `dense` is a **sweep line**: it moves a bitset down the map, and settles 64 cells with each
//!   word. It suits a crowded map, and is all that an official input needs.
//! - `sparse` never looks at a cell, only at the places where lines end or cross. It does not mind
//!   how large the map is.
//!
//! A map that is too wide to sweep is cut in two: a square around the middle of the crowd is swept,
//! and the *strays* that stick out of it go the sparse way. No cell is in both, so the counts add.
//!
//! ## House rules
//!
//! A line that is not horizontal, vertical or at 45° is an error. A line may be a single cell, and
//! then counts in both parts. Coordinates may be negative.
//!
//! Coordinates fit 64 bits with their sign. The swept square is 16 cells wide for each line of the
//! input, up to [`WIDEST_SWEEP`], and holds any number of lines. A map that fits in such a square
//! is swept whole. On any other, the square is centred on the median of the lines' first cells, so
//! one distant line can leave part of a crowd outside it. Outside it there may be [`MOST_STRAYS`]
//! pieces of line, with [`MOST_CROSSINGS`] crossings between them. A picture is scaled down to
//! 2,048 pixels a side, and refused if its lines would pass through more than 200 million of them.
//! An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/5), by Eric Wastl.

mod dense;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sparse;
#[cfg(test)]
mod tests;
mod vent;

use common::parse::{self, Parsed, expected, integer, lines, literal, rejected};
use common::prelude::*;

use crate::vent::{Area, Heading, Vent};

/// The side of the largest square that is swept row by row.
pub const WIDEST_SWEEP: u64 = 1 << 17;
/// How many pieces of line may lie outside the swept square.
pub const MOST_STRAYS: usize = 1_000_000;
/// How often lines may cross outside the swept square.
pub const MOST_CROSSINGS: usize = 25_000_000;

/// The sea floor: its lines of vents, of which there is at least one.
#[derive(Clone, Debug)]
pub struct Floor {
    vents: Vec<Vent>,
    survey: Shared<Survey>,
    /// The overlaps among the strays, for each part.
    outside: [Shared<u128>; 2],
}

/// What the sweep found, and what it left.
#[derive(Clone, Debug)]
struct Survey {
    /// The overlaps in the swept square, for each part.
    overlaps: [u64; 2],
    strays: Vec<Vent>,
}

impl Puzzle for Floor {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 5;
    const NAME: &str = "hydrothermal-venture";
    const TITLE: &str = "Hydrothermal Venture";
    const SUMMARY: &str = "Count the cells where lines of vents overlap";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("12")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(parse::all(input, lines(vent))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.overlaps(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.overlaps(Part::Two)?.into())
    }
}

impl Floor {
    fn new(vents: Vec<Vent>) -> Self {
        Self { vents, survey: Shared::default(), outside: Default::default() }
    }

    fn overlaps(&self, part: Part) -> Result<u128> {
        let Survey { overlaps, strays } = self.survey.get_or_init(|| Survey::new(&self.vents));
        let outside =
            self.outside[part.index()].get(|| sparse::overlaps(strays, Heading::of_part(part)))?;
        Ok(u128::from(overlaps[part.index()]) + outside)
    }
}

impl Survey {
    fn new(vents: &[Vent]) -> Self {
        // A sweep costs the square of its side, and crossings the square of the number of lines.
        let side = (16 * vents.len() as u64).min(WIDEST_SWEEP);
        let map = Area::around(vents);
        if map.longer_side() <= u128::from(side) {
            return Self { overlaps: dense::overlaps(vents.iter().copied(), map), strays: vec![] };
        }
        let middle = middle(vents);
        let square = Area::square(middle, (side as i64 - 1) / 2);
        let inside = vents.iter().filter_map(|vent| vent.inside(square));
        let strays = vents.iter().flat_map(|vent| vent.outside(square)).collect();
        let used = Area::square(middle, 0).including(inside.clone());
        Self { overlaps: dense::overlaps(inside, used), strays }
    }
}

/// The median of the lines' first cells, which a few distant lines cannot drag away from the rest.
fn middle(vents: &[Vent]) -> Vec2 {
    let median = |coordinate: fn(&Vent) -> i64| {
        let mut values: Vec<i64> = vents.iter().map(coordinate).collect();
        *values.select_nth_unstable(vents.len() / 2).1
    };
    Vec2 { x: median(|vent| vent.start.x), y: median(|vent| vent.start.y) }
}

#[inline(always)]
fn vent(input: &[u8]) -> Parsed<'_, Vent> {
    let (rest, start) = cell(input)?;
    let (rest, ()) = literal(" -> ")(rest)?;
    let (rest, end) = cell(rest)?;
    match (Vent::between(start, end), rest) {
        (Some(vent), _) => Ok((rest, vent)),
        (None, [] | [b'\n', ..]) => rejected(input, "a line is horizontal, vertical or at 45°"),
        (None, _) => expected(rest, "the end of the line"),
    }
}

#[inline(always)]
fn cell(input: &[u8]) -> Parsed<'_, Vec2> {
    let (rest, x) = coordinate(input)?;
    let (rest, ()) = literal(",")(rest)?;
    let (rest, y) = coordinate(rest)?;
    Ok((rest, Vec2::new(x, y)))
}

/// Nearly all official coordinates have three digits. Trying that first lets the processor guess
/// where the next one starts, and not wait for this one.
#[inline(always)]
fn coordinate(input: &[u8]) -> Parsed<'_, i64> {
    match *input {
        [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b'\n' | b' ' | b',', ..] => {
            let [a, b, c] = [a, b, c].map(|digit| i64::from(digit - b'0'));
            Ok((&input[3..], 100 * a + 10 * b + c))
        }
        _ => integer(input),
    }
}
