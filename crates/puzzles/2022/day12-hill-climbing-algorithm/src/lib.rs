//! # Hill Climbing Algorithm
//!
//! A map gives heights from `a` to `z`, and a step may climb by one or drop by any amount. Part one
//! wants the fewest steps from `S` to the summit `E`, and part two the fewest from any cell of height `a`.
//!
//! All steps cost the same, so [breadth-first search] finds a shortest route. The [`plain`] solution
//! runs one from each possible start.
//!
//! Every route ends at `E`, though. So we search once *from* `E`, over the [reversed graph], in which a
//! step may drop by one or climb by any amount. That gives the distance from every cell at once. Here
//! is the top of a hill:
//!
//! ```text
//! heights      steps to E
//! w x y        4 3 2
//! v E z        5 0 1
//! ```
//!
//! The `v` is next to `E` but too far below it, so its route goes all the way round.
//!
//! ## House rules
//!
//! There is one `S`, of height `a`, and one `E`, of height `z`. A start from which `E` cannot be reached
//! is ignored, and a part with no other start has no answer. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/12), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [reversed graph]: https://en.wikipedia.org/wiki/Transpose_graph

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, grid, only_cell};
use common::prelude::*;

/// The map of the hill.
#[derive(Clone, Debug)]
pub struct Hill {
    /// Letters from `a` to `z`.
    heights: Grid<u8>,
    start: Point,
    end: Point,
    steps: Shared<Grid<Option<u32>>>,
}

impl Puzzle for Hill {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 12;
    const NAME: &str = "hill-climbing-algorithm";
    const TITLE: &str = "Hill Climbing Algorithm";
    const SUMMARY: &str = "Find the shortest gentle climb to the top of a hill";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("31").part_two("29")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte: u8| byte.is_ascii_lowercase() | (byte == b'S') | (byte == b'E');
        let mut heights = parse::all(input, grid("a small letter, `S` or `E`", is_cell))?;
        let start = only_cell(input, &heights, "`S`", among(b"S"))?;
        let end = only_cell(input, &heights, "`E`", among(b"E"))?;
        (heights[start], heights[end]) = (b'a', b'z');
        Ok(Self { heights, start, end, steps: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.best_start(Part::One)?.0.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_start(Part::Two)?.0.into())
    }
}

impl Hill {
    /// The fewest steps to `E` from each cell that has a route.
    fn steps(&self) -> &Grid<Option<u32>> {
        self.steps.get_or_init(|| {
            self.heights.distances([self.end], |&later, &earlier| can_step(earlier, later))
        })
    }

    /// The fewest steps for a part, and where they start.
    fn best_start(&self, part: Part) -> Result<(u32, Point)> {
        let steps = self.steps();
        let route = |start: Point| Some((steps[start]?, start));
        match part {
            Part::One => route(self.start).context("no route leads from S to E"),
            Part::Two => {
                let lowest = self.heights.points_where(|&height| height == b'a');
                lowest.filter_map(route).min().context("no route leads from height a to E")
            }
        }
    }
}

fn can_step(from: u8, to: u8) -> bool {
    to <= from + 1
}
