//! # Clumsy Crucible
//!
//! A crucible crosses a city from the top left to the bottom right, and loses heat in every block that
//! it enters. Between turns it goes 1 to 3 blocks in part one, and 4 to 10 in part two. Both parts ask
//! for the least loss.
//!
//! The [`plain`] solution is Dijkstra's algorithm, on states of a block, a heading and the blocks gone
//! straight. If a whole straight run counts as one move, a state is just a block and the axis of the run
//! that ended there, since the next run must be along the other one.
//!
//! Dijkstra's algorithm takes one state at a time. The **Bellman–Ford algorithm** instead **relaxes**
//! moves in any order, lowering a state's loss whenever a move offers less, until none does. That is more
//! arithmetic, but the same for every block of a row, so **SIMD** instructions do 16 blocks at once.
//!
//! The order is that of the **fast sweeping method**. A sweep goes down the rows, and in each relaxes the
//! runs that come from above, and then those along the row. That follows a route for as long as it does
//! not head upwards. The next sweep goes up, and so on by turns. A **worklist** passes over any row whose
//! runs all start in rows that have not changed. Once it is empty, no move can improve any state, and so
//! every loss is the least.
//!
//! A route along the top zigzags through many sweeps, and each would spoil all the rows below. So the
//! sweeps first settle a band of rows at the top, and then take in one more band at a time.
//!
//! ## House rules
//!
//! The crucible may start along either axis, and its last run must be as long as any other. A city of one
//! block loses nothing. A block may lose 0.
//!
//! A city is at most 2,000 blocks each way, and a route must lose less than 65,535. The sweeps stop with
//! an error after a billion blocks, which is some 50,000 sweeps of an official city.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/17), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sweep;

use common::parse::{self, ParseError, checked, digit_grid, error_at};
use common::prelude::*;
use sweep::{Axis, Losses};

/// The heat that is lost in each block.
#[derive(Clone, Debug)]
pub struct City {
    blocks: Grid<u8>,
    losses: [Shared<Losses>; 2],
}

/// How far a crucible goes between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Crucible {
    least: usize,
    most: usize,
}

const NORMAL: Crucible = Crucible { least: 1, most: 3 };
const ULTRA: Crucible = Crucible { least: 4, most: 10 };

impl Puzzle for City {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 17;
    const NAME: &str = "clumsy-crucible";
    const TITLE: &str = "Clumsy Crucible";
    const SUMMARY: &str = "Find the cheapest route when straight runs are limited";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("102").part_two("94"),
        Example::new(include_str!("../example2.txt")).part_two("71"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let fits = |blocks: &Grid<u8>| blocks.width().max(blocks.height()) <= 2000;
        let city = checked(digit_grid, "a city is at most 2,000 blocks each way", fits);
        let blocks = parse::all(input, city).map_err(|error| naming_marks(input, error))?;
        Ok(Self { blocks, losses: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.losses(Part::One)?.least(self.factory())?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.losses(Part::Two)?.least(self.factory())?.into())
    }
}

impl City {
    fn losses(&self, part: Part) -> Result<&Losses> {
        self.losses[part.index()]
            .get(|| Losses::find(&self.blocks, Crucible::of(part), &Axis::BOTH))
    }

    /// Where every route ends.
    fn factory(&self) -> Point {
        Point::new(self.blocks.width() - 1, self.blocks.height() - 1)
    }
}

impl Crucible {
    fn of(part: Part) -> Self {
        [NORMAL, ULTRA][part.index()]
    }
}

/// The puzzle draws a route with arrows in place of its blocks.
fn naming_marks(input: &str, error: ParseError) -> ParseError {
    match error.offset_in(input).and_then(|offset| input.get(offset..)) {
        Some(mark) if mark.starts_with(['<', '>', '^', 'v']) => error_at(
            input,
            mark,
            "arrows that mark a route hide the digits under them; use the unmarked map",
        ),
        _ => error,
    }
}
