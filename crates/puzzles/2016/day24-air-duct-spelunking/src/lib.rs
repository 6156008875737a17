//! # Air Duct Spelunking
//!
//! A robot starts at the `0` in a maze, and must visit all the other digits in any order. Part one
//! wants the fewest steps. In part two the robot must also come back to the `0`.
//!
//! The [`plain`] solution is one [breadth-first search], whose state is a cell together with the set
//! of digits visited. It may cross the maze once for each of 128 sets.
//!
//! But between one digit and the next, the robot always takes a shortest way. So one search from each
//! digit shrinks the maze to a table of distances. For the example:
//!
//! ```text
//!                         0   1   2   3   4
//! ###########        0    0   2   8  10   2
//! #0.1.....2#        1    2   0   6   8   4
//! #.#######.#        2    8   6   0   2  10
//! #4.......3#        3   10   8   2   0   8
//! ###########        4    2   4  10   8   0
//! ```
//!
//! What is left is to choose the order, which is the [travelling salesman problem]. Here 0, 4, 1, 2, 3
//! takes 2 + 4 + 6 + 2 = 14 steps. The way from 4 to 1 crosses the 0 again, which does no harm. The
//! [`tour`] crate finds the best order by the [Held–Karp algorithm], which day 9 of 2015 explains.
//!
//! Part two needs a search of its own, since the best order for part one may end far from home.
//!
//! ## House rules
//!
//! The map has a `0`, and each other digit at most once. Digits may be left out, and the edge of the
//! map counts as a wall. If a digit cannot be reached, there is no answer.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/24), by Eric Wastl. Its answer
//! to part two is computed.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [travelling salesman problem]: https://en.wikipedia.org/wiki/Travelling_salesman_problem
//! [Held–Karp algorithm]: https://en.wikipedia.org/wiki/Held%E2%80%93Karp_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, grid, only_cell};
use common::prelude::*;
use tour::{Costs, Ends};

/// The map of the ducts.
#[derive(Clone, Debug)]
pub struct Ducts {
    map: Grid<u8>,
    /// Where the digits are, in rising order, so that the `0` is first.
    stops: Vec<Point>,
    distances: Shared<Costs>,
}

const WALL: u8 = b'#';

impl Puzzle for Ducts {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 24;
    const NAME: &str = "air-duct-spelunking";
    const TITLE: &str = "Air Duct Spelunking";
    const SUMMARY: &str = "Find the shortest walk that visits every number in a maze";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("14").part_two("20")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte: u8| (byte == WALL) | (byte == b'.') | byte.is_ascii_digit();
        let map = parse::all(input, grid("`#`, `.` or a digit", is_cell))?;
        let mut stops = Vec::new();
        for digit in b'0'..=b'9' {
            if digit == b'0' || map.cells().contains(&digit) {
                let what = format!("`{}`", char::from(digit));
                stops.push(only_cell(input, &map, &what, |cell| cell == digit)?);
            }
        }
        Ok(Self { map, stops, distances: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.distances()?.lowest(Ends::FromFirst).total.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.distances()?.lowest(Ends::Ring).total.into())
    }
}

impl Ducts {
    /// The fewest steps between every two stops.
    fn distances(&self) -> Result<&Costs> {
        self.distances.get(|| {
            let mut table = Vec::new();
            for from in 0..self.stops.len() {
                let steps = self.steps_from(from);
                table.push(self.stops.iter().map(|&to| steps[to]).collect::<Vec<_>>());
            }
            Costs::new(self.stops.len(), &|from, to| match table[from][to] {
                Some(steps) => Ok(steps.into()),
                None => bail!("no way leads from {} to {}", self.digit(from), self.digit(to)),
            })
        })
    }

    /// The fewest steps from a stop to each cell that can be reached.
    fn steps_from(&self, stop: usize) -> Grid<Option<u32>> {
        self.map.distances([self.stops[stop]], |_, &to| to != WALL)
    }

    fn digit(&self, stop: usize) -> char {
        self.map[self.stops[stop]].into()
    }
}
