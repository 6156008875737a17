//! # Regolith Reservoir
//!
//! Sand pours from 500,0 into a cave. A grain falls down, or else down and left, or else down and
//! right, and otherwise rests. Part one counts the grains that rest before one falls past all the
//! rock. Part two adds a floor, and counts the grains until the source is blocked.
//!
//! The [`plain`] solution drops every grain from the top.
//!
//! But each grain takes the same route as the one before it, up to the last step. So we keep the
//! route on a stack, and when a grain rests, the next one starts from the cell before. That is a
//! [depth-first search], which enters each cell once.
//!
//! In part two the order does not matter, since sand ends up in every cell that it can reach. A
//! cell fills if it is not rock and one of the three cells above it has filled. So each row follows
//! from the row above, which is [dynamic programming]. Here is a single shelf, `498,3 -> 502,3`:
//!
//! ```text
//! part one, in order     part two
//! . . . . . . . . .      . . . . o . . . .     1
//! . . . . 4 . . . .      . . . o o o . . .     3
//! . . . 2 1 3 . . .      . . o o o o o . .     5
//! . . # # # # # . .      . o # # # # # o .     2
//! . . . . . . . . .      o o o . . . o o o     6, and 17 in all
//! ```
//!
//! ## House rules
//!
//! Rock runs along rows and columns, with x from 0 to 65,535 and y from 0 to 2,000. A path may be a
//! single point, and all paths together may draw 200 million cells. The floor is endless, also
//! below x = 0. Part one stops too if the source gets blocked.
//! An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/14), by Eric Wastl.
//!
//! [depth-first search]: https://en.wikipedia.org/wiki/Depth-first_search
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, each, integer, integer_in, lines, rejected};
use common::prelude::*;

/// The rock in the cave.
#[derive(Clone, Debug)]
pub struct Scan {
    /// The two ends of each straight piece. Every path begins with a piece of one point.
    walls: Vec<(Vec2, Vec2)>,
    cave: Shared<Cave>,
}

/// Whether each cell above the floor is blocked. It is as wide as sand can spread, with the source
/// in the middle of the top row.
type Cave = Grid<bool>;

const SOURCE_X: i64 = 500;

impl Puzzle for Scan {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 14;
    const NAME: &str = "regolith-reservoir";
    const TITLE: &str = "Regolith Reservoir";
    const SUMMARY: &str = "Count the grains of sand that pile up in a cave";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("24").part_two("93")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut walls = Vec::new();
        parse::all(input, lines(|line| path(line, &mut walls)))?;
        Ok(Self { walls, cave: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(pour(self.cave()?.clone()).len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(fill(self.cave()?).cells().iter().filter(|&&is_sand| is_sand).count().into())
    }
}

impl Scan {
    fn cave(&self) -> Result<&Cave> {
        self.cave.get(|| draw(&self.walls))
    }
}

/// Rock that is beyond the reach of sand is left out.
fn draw(walls: &[(Vec2, Vec2)]) -> Result<Cave> {
    let floor = walls.iter().map(|(from, to)| from.y.max(to.y)).fold(0, i64::max) + 2;
    let mut cave = Grid::new(2 * floor as usize + 1, floor as usize, false);
    let mut budget = Budget::new(200_000_000, || anyhow!("there is too much rock to draw"));
    for &(from, to) in walls {
        let step = (to - from).map(i64::signum);
        let length = from.manhattan(to).cast_signed();
        budget.spend(length as usize + 1)?;
        for rock in (0..=length).map(|steps| from + step * steps) {
            if let Some(cell) = cave.at_mut(Vec2::new(rock.x - SOURCE_X + floor, rock.y)) {
                *cell = true;
            }
        }
    }
    Ok(cave)
}

/// Pours sand until a grain passes the lowest rock, and lists the grains that have come to rest.
fn pour(mut cave: Cave) -> Vec<Point> {
    let source = Point::new(cave.width() / 2, 0);
    let mut route = if cave[source] { Vec::new() } else { vec![source] };
    let mut resting = Vec::new();
    while let Some(&grain) = route.last().filter(|grain| grain.y + 1 < cave.height()) {
        let below = [grain.x, grain.x - 1, grain.x + 1].map(|x| Point::new(x, grain.y + 1));
        if let Some(next) = below.into_iter().find(|&cell| !cave[cell]) {
            route.push(next);
        } else {
            cave[grain] = true;
            resting.extend(route.pop());
        }
    }
    resting
}

/// Whether sand can reach each cell.
fn fill(rock: &Cave) -> Grid<bool> {
    let source = Point::new(rock.width() / 2, 0);
    let mut sand = Grid::new(rock.width(), rock.height(), false);
    sand[source] = !rock[source];
    for y in 1..rock.height() {
        let above = sand.row(y - 1).to_vec();
        let cells = sand.row_mut(y)[1..].iter_mut().zip(&rock.row(y)[1..]);
        for ((is_sand, is_rock), [left, middle, right]) in cells.zip(above.array_windows()) {
            *is_sand = (left | middle | right) & !is_rock;
        }
    }
    sand
}

/// Adds a line such as `498,4 -> 498,6` to the walls.
fn path<'a>(line: &'a [u8], walls: &mut Vec<(Vec2, Vec2)>) -> Parsed<'a, ()> {
    let mut last = None;
    let wall = |input| {
        let y = integer_in(..=2000_u16, "y is at most 2000");
        let (rest, (x, y)) = (integer::<u16>, y.after(",")).parse(input)?;
        let to = Vec2::new(x.into(), y.into());
        match last.replace(to).unwrap_or(to) {
            from if from.x == to.x || from.y == to.y => Ok((rest, (from, to))),
            _ => rejected(input, "rock runs along a row or a column"),
        }
    };
    each(" -> ", wall, |wall| walls.push(wall))(line)
}
