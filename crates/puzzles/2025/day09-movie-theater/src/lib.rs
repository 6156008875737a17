//! # Movie Theater
//!
//! The input lists red tiles, which straight lines of green tiles join into a loop; the inside of
//! the loop is green too. Part one wants the largest rectangle with red tiles in two opposite
//! corners. Part two wants the largest of those that holds only red and green tiles.
//!
//! The [`plain`] solution tries every pair of red tiles, and looks each rectangle up on a map made
//! small by coordinate compression.
//!
//! In part one, a top left corner is never worse for moving up or left. So only the tiles with no
//! other above and to the left of them can matter: a staircase, known as the **Pareto frontier**.
//! Each corner has one, and it is enough to pair opposite staircases.
//!
//! Part two is a **sweep line**, which stops at each row that has red tiles, from the top down. The
//! upright edges that cross the line pair off into the stretches that are inside the loop, as in a
//! **scanline fill**. Every red tile passed so far keeps its *reach*: the columns around it that
//! have been coloured in every row from its own to the line. A red tile on the line makes a good
//! rectangle with it exactly if it lies within that reach. The reach only narrows, and the tile is
//! dropped when its own column leaves the loop.
//!
//! ## House rules
//!
//! Part one takes any two or more tiles, and only part two needs them to make a loop.
//!
//! Tiles count, not geometry: edges that run side by side leave no bare tile between them, so a
//! rectangle may lie across both. A tile off the loop is inside if a ray from it crosses the loop an
//! odd number of times (the even-odd rule), which also settles loops that cross themselves. Red
//! tiles may lie along a straight edge.
//!
//! Coordinates are at most a billion either side of zero. Each part gives up after 500 million
//! steps, which no loop of up to 10,000 red tiles needs. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/9), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::cmp::Ordering;

use common::parse::{self, Parsed, array, error_at, integer_in, lines};
use common::prelude::*;
use common::{Interval, IntervalSet};

/// The floor of the theater.
#[derive(Clone, Debug)]
pub struct Theater {
    /// The red tiles, in order round the loop.
    tiles: Vec<Vec2>,
    largest_inside: Shared<Rectangle>,
}

/// Two red tiles, as opposite corners.
#[derive(Clone, Copy, Debug)]
struct Rectangle(Vec2, Vec2);

/// A red tile that the sweep has passed, and the columns that a rectangle from it may still cover.
struct Corner {
    tile: Vec2,
    reach: Interval,
}

/// The steps for merging an upright edge into a row's stretches, which takes a sort.
const STEPS_PER_WALL: usize = 8;

impl Puzzle for Theater {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 9;
    const NAME: &str = "movie-theater";
    const TITLE: &str = "Movie Theater";
    const SUMMARY: &str = "Find the largest rectangle between red tiles, then inside their loop";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("50").part_two("24")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let tiles = parse::all(input, lines(tile))?;
        ensure!(tiles.len() >= 2, error_at(input, input, "a rectangle needs two red tiles"));
        Ok(Self { tiles, largest_inside: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.largest()?.area().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.largest_inside()?.area().into())
    }
}

impl Theater {
    fn largest(&self) -> Result<Rectangle> {
        let mut tiles = self.tiles.clone();
        tiles.sort_by_key(|tile| tile.y);
        let (mut best, mut budget) = (Rectangle(tiles[0], tiles[0]), budget());
        for side in [-1, 1] {
            let upper = staircase(tiles.iter(), side);
            let lower = staircase(tiles.iter().rev(), -side);
            for &top in &upper {
                budget.spend(lower.len())?;
                best.improve(lower.iter().map(|&bottom| Rectangle(top, bottom)));
            }
        }
        Ok(best)
    }

    fn largest_inside(&self) -> Result<Rectangle> {
        self.largest_inside.get(|| self.sweep()).copied()
    }

    fn check_loop(&self) -> Result<()> {
        for Rectangle(from, to) in self.edges() {
            ensure!(
                from.x == to.x || from.y == to.y,
                "the red tiles make no loop, since {from} and {to} share no row or column"
            );
        }
        Ok(())
    }

    fn sweep(&self) -> Result<Rectangle> {
        self.check_loop()?;
        let mut joints: Vec<_> = self.joints().collect();
        joints.sort_by_key(|(tile, _)| tile.y);
        let (mut best, mut budget) = (Rectangle(self.tiles[0], self.tiles[0]), budget());
        let (mut walls, mut corners) = (Vec::new(), Vec::new());
        let (mut above, mut last_y) = (IntervalSet::default(), joints[0].0.y);

        for row in joints.chunk_by(|a, b| a.0.y == b.0.y) {
            let y = row[0].0.y;
            budget.spend(row.len() * (row.len() + corners.len() + walls.len()))?;
            budget.spend(STEPS_PER_WALL * walls.len())?;
            let mut coloured = cross_row(row, &mut walls);
            let below = walls.as_chunks().0.iter().map(|&[left, right]| Interval::new(left, right));
            coloured.extend(below.clone().chain(above.intervals().iter().copied()));
            let coloured = IntervalSet::from_iter(coloured);

            // Any rows that were skipped are all alike, and no wider than this one.
            let narrowest = if y > last_y + 1 { &above } else { &coloured };
            let mut around = Interval::EMPTY;
            corners.retain_mut(|Corner { tile, reach }| {
                if !around.contains(tile.x) {
                    around = stretch(narrowest, tile.x);
                }
                *reach = reach.intersection(around);
                !reach.is_empty()
            });
            for &(tile, _) in row {
                let in_reach = corners.iter().filter(|corner| corner.reach.contains(tile.x));
                best.improve(in_reach.map(|corner| Rectangle(corner.tile, tile)));
                corners.push(Corner { tile, reach: stretch(&coloured, tile.x) });
            }
            (above, last_y) = (below.collect(), y);
        }
        Ok(best)
    }

    /// Each red tile, with the one before it and the one after it.
    fn joints(&self) -> impl Iterator<Item = (Vec2, [Vec2; 2])> {
        let count = self.tiles.len();
        let at = move |index: usize| self.tiles[index % count];
        (0..count).map(move |index| (at(index), [at(index + count - 1), at(index + 1)]))
    }

    /// Each edge of the loop, as a rectangle one tile thick.
    fn edges(&self) -> impl Iterator<Item = Rectangle> {
        self.joints().map(|(tile, [_, next])| Rectangle(tile, next))
    }
}

impl Rectangle {
    fn width(self) -> u64 {
        self.0.x.abs_diff(self.1.x) + 1
    }

    fn height(self) -> u64 {
        self.0.y.abs_diff(self.1.y) + 1
    }

    fn area(self) -> u64 {
        self.width() * self.height()
    }

    /// The top left tile and the bottom right one.
    fn bounds(self) -> [Vec2; 2] {
        [self.0.zip(self.1, i64::min), self.0.zip(self.1, i64::max)]
    }

    /// Becomes the largest of the others, if that is larger.
    fn improve(&mut self, others: impl Iterator<Item = Self>) {
        let mut area = self.area();
        for other in others {
            if other.area() > area {
                (*self, area) = (other, other.area());
            }
        }
    }
}

/// The tiles that lie further left (`side` is -1) or right (1) than all those before them.
fn staircase<'a>(tiles: impl Iterator<Item = &'a Vec2>, side: i64) -> Vec<Vec2> {
    let mut steps: Vec<Vec2> = tiles.copied().collect();
    steps.dedup_by(|tile, last_step| tile.x * side <= last_step.x * side);
    steps
}

/// Takes the sweep past a row of red tiles. `walls` are the sorted columns of the upright edges that
/// cross the line. The result is the edges that lie along the row.
fn cross_row(row: &[(Vec2, [Vec2; 2])], walls: &mut Vec<i64>) -> Vec<Interval> {
    let mut level_edges = Vec::with_capacity(8);
    for &(tile, neighbours) in row {
        for other in neighbours {
            let place = walls.partition_point(|&wall| wall < tile.x);
            match other.y.cmp(&tile.y) {
                Ordering::Less => drop(walls.remove(place)),
                Ordering::Greater => walls.insert(place, tile.x),
                // Seen from its right end an edge is an empty interval, so it counts once.
                Ordering::Equal => level_edges.push(Interval::new(tile.x, other.x)),
            }
        }
    }
    level_edges
}

/// The unbroken stretch of coloured tiles around column `x`, which is empty if that tile is bare.
fn stretch(coloured: &IntervalSet, x: i64) -> Interval {
    let stretches = coloured.intervals();
    let next = stretches.get(stretches.partition_point(|stretch| stretch.last < x));
    next.copied().filter(|stretch| stretch.first <= x).unwrap_or(Interval::EMPTY)
}

fn budget() -> Budget {
    Budget::new(500_000_000, || anyhow!("there are too many pairs of red tiles to try"))
}

fn tile(input: &[u8]) -> Parsed<'_, Vec2> {
    let rule = "a coordinate is at most a billion from zero";
    let coordinate = integer_in(-1_000_000_000..=1_000_000_000, rule);
    array::<_, 2>(",", coordinate).map(Vec2::from).parse(input)
}
