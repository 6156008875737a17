//! # Regolith Reservoir
//!
//! Sand pours from 500,0 into a cave. A grain falls down, or else down and left, or else down and
//! right, and otherwise rests. Part one counts the grains that rest before one falls past all the
//! rock. Part two adds a floor, and counts until the source is blocked.
//!
//! The [`plain`] solution drops every grain from the top.
//!
//! But each grain follows the one before it up to the last step. Keeping that way on a stack turns
//! part one into a **depth-first search**, which enters each cell once. In part two the order does
//! not matter, since sand ends up in every cell that it can reach: any that is not rock and has sand
//! in one of the three cells above. That is **dynamic programming**, one row at a time.
//!
//! ## House rules
//!
//! Rock runs along rows and columns, with x from 0 to 65,535 and y from 0 to 2,000. A path may be a
//! single point, and all paths together may draw 200 million cells. The floor is endless, also below
//! x = 0. Part one stops too if the source gets blocked.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/14), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::Rows;
use common::parse::{self, Parsed, integer, integer_in, lines, rejected};
use common::prelude::*;

/// The paths of rock in the cave.
#[derive(Clone, Debug)]
pub struct Scan {
    paths: Rows<Corner>,
    cave: Shared<Cave>,
}

/// A point of a path, as x and y.
type Corner = (u16, u16);

const SOURCE_X: usize = 500;
const DEEPEST: u16 = 2000;

/// The rows above the floor, as wide as sand can spread, with the source in the middle of the top.
type Cave = Grid<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Air,
    Rock,
    Sand,
}

impl Puzzle for Scan {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 14;
    const NAME: &str = "regolith-reservoir";
    const TITLE: &str = "Regolith Reservoir";
    const SUMMARY: &str = "Count the grains of sand that pile up in a cave";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("24").part_two("93")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let mut paths = Rows::default();
        parse::all(input, lines(|input| path(input, &mut paths)))?;
        Ok(Self { paths, cave: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(pour(&mut self.cave()?.clone()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(fill(&mut self.cave()?.clone()).into())
    }
}

impl Scan {
    fn cave(&self) -> Result<&Cave> {
        self.cave.get(|| {
            let floor =
                self.paths.items().iter().map(|&(_, y)| usize::from(y)).fold(0, usize::max) + 2;
            let mut cave = Grid::new(2 * floor + 1, floor, Cell::Air);
            let mut budget = Budget::new(200_000_000, || anyhow!("there is too much rock to draw"));
            for path in self.paths.iter() {
                let mut from = path[0];
                for &to in path {
                    let [left, right] =
                        [from.0.min(to.0), from.0.max(to.0)].map(|x| usize::from(x) + floor);
                    // Rock that is beyond the reach of sand is cut off.
                    let columns = left.saturating_sub(SOURCE_X)
                        ..(right + 1).saturating_sub(SOURCE_X).min(cave.width());
                    for y in from.1.min(to.1)..=from.1.max(to.1) {
                        budget.spend(columns.len().max(1))?;
                        columns.clone().for_each(|x| cave[Point::new(x, y.into())] = Cell::Rock);
                    }
                    from = to;
                }
            }
            Ok(cave)
        })
    }
}

/// Pours sand until a grain passes the lowest rock, and counts the grains that rest.
fn pour(cave: &mut Cave) -> usize {
    let source = Point::new(cave.width() / 2, 0);
    let mut way = Vec::from_iter(Some(source).filter(|&source| cave[source] == Cell::Air));
    let mut grains = 0;
    while let Some(&Point { x, y }) = way.last().filter(|grain| grain.y + 1 < cave.height()) {
        let mut below = [x, x - 1, x + 1].into_iter().map(|x| Point::new(x, y + 1));
        if let Some(next) = below.find(|&cell| cave[cell] == Cell::Air) {
            way.push(next);
        } else {
            cave[Point::new(x, y)] = Cell::Sand;
            grains += 1;
            way.pop();
        }
    }
    grains
}

/// Fills every cell that sand can reach, and counts them.
fn fill(cave: &mut Cave) -> usize {
    let mut above = vec![Cell::Air; cave.width()];
    let mut grains = 0;
    for y in 0..cave.height() {
        let row = cave.row_mut(y);
        for (cell, three) in row[1..].iter_mut().zip(above.array_windows()) {
            let [left, middle, right] = *three;
            let is_fed = (left == Cell::Sand) | (middle == Cell::Sand) | (right == Cell::Sand);
            *cell = if is_fed & (*cell == Cell::Air) { Cell::Sand } else { *cell };
        }
        if y == 0 && row[row.len() / 2] == Cell::Air {
            row[row.len() / 2] = Cell::Sand;
        }
        grains += row.iter().map(|&cell| u16::from(cell == Cell::Sand)).sum::<u16>() as usize;
        above.copy_from_slice(row);
    }
    grains
}

/// Adds a line such as `498,4 -> 498,6` to the paths.
fn path<'a>(input: &'a [u8], paths: &mut Rows<Corner>) -> Parsed<'a, ()> {
    let (mut input, mut from) = corner(input)?;
    paths.push(from);
    while let Some(next) = input.strip_prefix(b" -> ") {
        let (rest, to) = corner(next)?;
        if to.0 != from.0 && to.1 != from.1 {
            return rejected(next, "rock runs along a row or a column");
        }
        paths.push(to);
        (input, from) = (rest, to);
    }
    paths.end_row();
    Ok((input, ()))
}

#[inline(always)]
fn corner(input: &[u8]) -> Parsed<'_, Corner> {
    (integer.before(","), integer_in(..=DEEPEST, "y is at most 2000")).parse(input)
}
