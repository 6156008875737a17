//! # Laboratories
//!
//! A beam falls from `S`. A splitter, `^`, stops a beam and starts one on either side of itself,
//! and beams that meet become one. Part one counts the splitters that are hit. Part two counts the
//! timelines: the different paths that one particle could take, going left or right at each.
//!
//! The [`plain`] solution follows every path to the bottom. A real input has trillions of them.
//!
//! But paths that reach the same cell have the same future, so [dynamic programming] need only
//! count them. Keep the number of timelines in each column, and visit the splitters from the top
//! down: each hands its column's count to both neighbours.
//!
//! ```text
//! map              timelines below the row
//! . . . S . . .    . . . 1 . . .
//! . . . ^ . . .    . . 1 . 1 . .
//! . . ^ . ^ . .    . 1 . 2 . 1 .
//! . ^ . ^ . . .    1 . 3 . 2 1 .     7 timelines, from 5 splits
//! ```
//!
//! With a splitter at every fork, the counts would be [Pascal's triangle]. A splitter is hit
//! exactly if its count is not zero, so the same pass answers part one.
//!
//! ## House rules
//!
//! There is one `S`, anywhere. A beam that is split off the side of the map goes on falling beside
//! the map, and is still a timeline. Splitters side by side are refused, since the puzzle does not
//! say what happens to a beam that starts inside a splitter. Part two's answer must be below 2¹²⁸ −
//! 1. A `|`, which the puzzle draws for a beam, is empty space. An input is at most 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/7), by Eric Wastl.
//!
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [Pascal's triangle]: https://en.wikipedia.org/wiki/Pascal%27s_triangle

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;

/// The diagram of a tachyon manifold.
#[derive(Clone, Debug)]
pub struct Manifold {
    map: Grid<u8>,
    start: Point,
    outcome: Shared<Beams>,
}

const SPLITTER: u8 = b'^';

/// The beams at some depth.
#[derive(Clone, Debug)]
struct Beams {
    /// How many splitters have been hit so far.
    splits: usize,
    /// The timelines in each column, with a spare column at either side. A count that overflows
    /// sticks at the maximum, which does part one no harm.
    timelines: Vec<u128>,
}

impl Puzzle for Manifold {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 7;
    const NAME: &str = "laboratories";
    const TITLE: &str = "Laboratories";
    const SUMMARY: &str = "Count how often a falling beam is split";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("21").part_two("40")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = parse::all(input, grid("`.`, `^` or `S`", among(b".^S|")))?;
        let start = only_cell(input, &map, "`S`", among(b"S"))?;
        // `contains` is much quicker than a search that gives the place.
        if input.contains("^^")
            && let Some(pair) = input.matches("^^").next()
        {
            bail!(error_at(input, pair, "two splitters cannot stand side by side"));
        }
        Ok(Self { map, start, outcome: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.outcome().splits.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.outcome().total()?.into())
    }
}

impl Manifold {
    /// The beams that leave the bottom.
    fn outcome(&self) -> &Beams {
        self.outcome.get_or_init(|| {
            let mut beams = self.first_beam();
            self.rows_below_start().for_each(|(_, row)| beams.fall_through(row));
            beams
        })
    }

    fn first_beam(&self) -> Beams {
        let mut timelines = vec![0; self.map.width() + 2];
        timelines[self.start.x + 1] = 1;
        Beams { splits: 0, timelines }
    }

    fn rows_below_start(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.map.rows().enumerate().skip(self.start.y + 1)
    }
}

impl Beams {
    /// No splitter feeds another in its own row, so the counts can change in place.
    fn fall_through(&mut self, row: &[u8]) {
        for (column, _) in (1..).zip(row).filter(|&(_, &cell)| cell == SPLITTER) {
            let arriving = std::mem::take(&mut self.timelines[column]);
            self.splits += usize::from(arriving > 0);
            for side in [column - 1, column + 1] {
                self.timelines[side] = self.timelines[side].saturating_add(arriving);
            }
        }
    }

    fn total(&self) -> Result<u128> {
        let total = self.timelines.iter().copied().fold(0, u128::saturating_add);
        (total < u128::MAX).then_some(total).or_overflow()
    }
}
