//! # Clumsy Crucible
//!
//! A crucible crosses a city from the top left to the bottom right, and loses heat in every block
//! that it enters. Between turns it goes 1 to 3 blocks in part one, and 4 to 10 in part two. Both
//! parts ask for the least loss.
//!
//! The [`plain`] solution is [Dijkstra's algorithm], on states made of a block, a heading and the
//! number of blocks gone straight. If a whole straight run counts as one move, a state is just a
//! block and the axis of the next run, since runs across and runs up or down take turns.
//!
//! Dijkstra's algorithm takes one state at a time. The [Bellman–Ford algorithm] instead tries moves
//! in any order, and lowers a state's loss whenever a move offers less, until none does. That is
//! more arithmetic, but it can be done for a whole row at once. Here are part one's runs down into
//! row 3, in a city three blocks wide:
//!
//! ```text
//!         blocks    loss to start here   best offer so far
//! row 0             4   5   9            4   5   9
//! row 1   3 1 2     9   2  20            7   2  11
//! row 2   1 9 1     6  12  20            6  11  12
//! row 3   2 2 2                          8  13  14
//! ```
//!
//! Each offer is the one above plus a block, or a fresh start if that is less. [SIMD] instructions
//! work out 16 of them at once. Runs to the left and right work the same way, with the row shifted
//! sideways.
//!
//! As in the [fast sweeping method], we go down the rows, then up, then down again, until nothing
//! changes. A row is skipped if its runs all start in rows that have not changed. A route along the
//! top may take many sweeps to settle, and each would spoil all the rows below. So we settle a band
//! of rows at the top first, and take in one more band at a time.
//!
//! Each new band can lower losses in the rows above it, so a larger city also needs more sweeps.
//! With ten times the blocks, each row is visited nearly four times as often.
//!
//! ## House rules
//!
//! The crucible may start along either axis, and its last run must be as long as any other. A city
//! of one block loses nothing. A block may lose 0.
//!
//! A city is at most 2,000 blocks each way, and a route must lose less than 65,535. A large city
//! whose best routes keep doubling back may be refused past a work limit.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/17), by Eric Wastl.
//!
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [Bellman–Ford algorithm]: https://en.wikipedia.org/wiki/Bellman%E2%80%93Ford_algorithm
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data
//! [fast sweeping method]: https://en.wikipedia.org/wiki/Fast_sweeping_method

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sweep;

use common::parse::{self, checked, digit_grid, error_at};
use common::prelude::*;
use sweep::{Axis, Losses};

/// The heat that is lost in each block.
#[derive(Clone, Debug)]
pub struct City {
    blocks: Grid<u8>,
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
        if let Some(arrow) = ['<', '>', '^', 'v'].into_iter().filter_map(|it| input.find(it)).min()
        {
            let message =
                "arrows that mark a route hide the digits under them; use the unmarked map";
            bail!(error_at(input, &input[arrow..], message));
        }
        let fits = |blocks: &Grid<u8>| blocks.width().max(blocks.height()) <= 2000;
        let city = checked(digit_grid, "a city is at most 2,000 blocks each way", fits);
        Ok(Self { blocks: parse::all(input, city)? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.least_loss(NORMAL, &Axis::BOTH)
    }

    fn part_two(&self) -> Result<Answer> {
        self.least_loss(ULTRA, &Axis::BOTH)
    }
}

impl City {
    /// The least loss of a crucible that may set off along these axes.
    fn least_loss(&self, crucible: Crucible, first: &[Axis]) -> Result<Answer> {
        Ok(Losses::find(&self.blocks, crucible, first)?.least(self.factory())?.into())
    }

    /// Where every route ends.
    fn factory(&self) -> Point {
        Point::new(self.blocks.width() - 1, self.blocks.height() - 1)
    }
}
