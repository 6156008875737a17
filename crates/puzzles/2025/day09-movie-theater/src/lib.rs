//! # Movie Theater
//!
//! The input lists red tiles, which straight lines of green tiles join into a loop; the inside of
//! the loop is green too. Part one wants the largest rectangle with red tiles in two opposite
//! corners. Part two wants the largest of those that holds only red and green tiles.
//!
//! Part one tries every pair of red tiles. The [`plain`] solution does so for part two as well, and
//! looks each rectangle up on a map that is made small by coordinate compression.
//!
//! We use a [sweep line] instead, which moves down the floor and stops at each row that has red
//! tiles. The upright edges that cross a row pair off into the stretches that are inside the loop,
//! by the [even-odd rule]. Every red tile that has been passed keeps its *reach*: the columns
//! around it that have been coloured in every row from its own down to the line. Here is the reach
//! of the red tile A, with `#` for the other red tiles and `+` for green:
//!
//! ```text
//!      1234567    reach of A
//! 1    A+++++#      1 to 7
//! 2    ++++#+B      1 to 7     B is in reach: 7 × 2 = 14
//! 3    +++++..      1 to 5
//! 4    ++++#+C      1 to 5     C is out of reach
//! 5    #+++++#      1 to 5
//! ```
//!
//! A red tile on the line makes a good rectangle with A exactly if it is within A's reach. A reach
//! can only narrow, and a tile is dropped once its own column leaves the loop.
//!
//! Both parts compare pairs of red tiles: part one all of them, and part two each tile with those
//! that still have a reach. So ten times the tiles can be a hundred times the work.
//!
//! ## House rules
//!
//! There are 2 to 10,000 red tiles, and coordinates are at most a billion either side of zero. Only
//! part two needs the tiles to make a loop.
//!
//! Edges that run side by side leave no bare tile between them, so a rectangle may lie across both.
//! The even-odd rule also settles what is inside a loop that crosses itself. Red tiles may lie
//! along a straight edge.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/9), by Eric Wastl.
//!
//! [sweep line]: https://en.wikipedia.org/wiki/Sweep_line_algorithm
//! [even-odd rule]: https://en.wikipedia.org/wiki/Even%E2%80%93odd_rule

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, array, error_at, integer_in, lines};
use common::prelude::*;
use common::simd::{dispatch, level};
use common::{Interval, IntervalSet};

/// The floor of the theater.
#[derive(Clone, Debug)]
pub struct Theater {
    /// The red tiles, in order round the loop.
    tiles: Vec<Vec2>,
}

/// Two red tiles, as opposite corners. An edge of the loop is a rectangle one tile thick.
#[derive(Clone, Copy, Debug)]
struct Rectangle(Vec2, Vec2);

impl Puzzle for Theater {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 9;
    const NAME: &str = "movie-theater";
    const TITLE: &str = "Movie Theater";
    const SUMMARY: &str = "Find the largest rectangle with red tiles in opposite corners";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("50").part_two("24")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let rule = "a coordinate is at most a billion from zero";
        let coordinate = integer_in(-1_000_000_000..=1_000_000_000, rule);
        let tiles = parse::all(input, lines(array::<_, 2>(",", coordinate).map(Vec2::from)))?;
        let count = "there must be 2 to 10,000 red tiles";
        ensure!((2..=10_000).contains(&tiles.len()), error_at(input, input, count));
        Ok(Self { tiles })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(dispatch!(level(), _ => self.largest_area()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.largest_inside()?.area().into())
    }
}

impl Theater {
    /// The compiler turns the inner loop into vector instructions.
    #[inline(always)]
    fn largest_area(&self) -> u64 {
        let mut largest = 0;
        for (count, &a) in self.tiles.iter().enumerate() {
            for &b in &self.tiles[..count] {
                largest = largest.max(Rectangle(a, b).area());
            }
        }
        largest
    }

    fn edges(&self) -> impl Iterator<Item = Rectangle> {
        let next_tiles = self.tiles.iter().cycle().skip(1);
        self.tiles.iter().zip(next_tiles).map(|(&from, &to)| Rectangle(from, to))
    }

    fn largest_inside(&self) -> Result<Rectangle> {
        let is_slanted = |Rectangle(a, b): &Rectangle| a.x != b.x && a.y != b.y;
        if let Some(Rectangle(a, b)) = self.edges().find(is_slanted) {
            bail!("the red tiles make no loop, since {a} and {b} share no row or column");
        }
        let mut coloured_in_row = sweep_line(self.edges().map(Rectangle::bounds).collect());
        let mut tiles = self.tiles.clone();
        tiles.sort_unstable_by_key(|tile| tile.y);
        let mut best = Rectangle(tiles[0], tiles[0]);
        // The red tiles that have been passed, each with its reach.
        let mut corners: Vec<(Vec2, Interval)> = Vec::new();

        for row in tiles.chunk_by(|a, b| a.y == b.y) {
            let coloured = coloured_in_row(row[0].y);
            for &tile in row {
                let in_reach = corners.iter().filter(|(_, reach)| reach.contains(tile.x));
                let rectangles = in_reach.map(|&(corner, _)| Rectangle(corner, tile));
                best = rectangles.fold(best, |a, b| if b.area() > a.area() { b } else { a });
                corners.push((tile, stretch(&coloured, tile.x)));
            }
            // Whatever is coloured in the next row stays so as far as the next red tiles.
            let below = coloured_in_row(row[0].y + 1);
            corners.retain_mut(|(corner, reach)| {
                *reach = reach.intersection(stretch(&below, corner.x));
                !reach.is_empty()
            });
        }
        Ok(best)
    }
}

impl Rectangle {
    fn area(self) -> u64 {
        (self.0.x.abs_diff(self.1.x) + 1) * (self.0.y.abs_diff(self.1.y) + 1)
    }

    /// The top left tile and the bottom right one.
    fn bounds(self) -> [Vec2; 2] {
        [self.0.zip(self.1, i64::min), self.0.zip(self.1, i64::max)]
    }
}

/// Given the bounds of every edge, makes a function that says which columns of a row are coloured.
/// Rows must be asked for from the top down.
fn sweep_line(mut edges: Vec<[Vec2; 2]>) -> impl FnMut(i64) -> IntervalSet {
    edges.sort_unstable_by_key(|[start, _]| -start.y);
    let mut on_line: Vec<[Vec2; 2]> = Vec::new();
    move |y| {
        on_line.extend(std::iter::from_fn(|| edges.pop_if(|[start, _]| start.y <= y)));
        on_line.retain(|[_, end]| end.y >= y);
        on_line.sort_by_key(|[start, _]| start.x);
        // The edges that go on downwards are the left and right walls of the inside, by turns.
        let mut walls = on_line.iter().filter(|[_, end]| end.y > y).map(|[start, _]| start.x);
        let inside = std::iter::from_fn(|| Some(Interval::new(walls.next()?, walls.next()?)));
        on_line.iter().map(|[start, end]| Interval::new(start.x, end.x)).chain(inside).collect()
    }
}

/// The unbroken stretch of coloured tiles around column `x`, which is empty if that tile is bare.
fn stretch(coloured: &IntervalSet, x: i64) -> Interval {
    let stretches = coloured.intervals();
    let next = stretches.get(stretches.partition_point(|stretch| stretch.last < x));
    next.copied().filter(|stretch| stretch.first <= x).unwrap_or(Interval::EMPTY)
}
