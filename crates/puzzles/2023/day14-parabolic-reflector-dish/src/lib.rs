//! # Parabolic Reflector Dish
//!
//! Round rocks roll on a platform until they meet its edge, a cube rock or each other. A rock's load
//! is its row, counted from the south. Part one wants the total load after a tilt to the north, and
//! part two after a billion spins, each a tilt north, west, south and east.
//!
//! Nobody does a billion spins. A spin depends only on where the rocks lie, so once they lie as they
//! did before, everything repeats, and **cycle detection** tells which early spin looks like the last.
//! Whole arrangements are compared, because different ones can have the same load. The [`plain`]
//! solution does this too, and rolls each rock a cell at a time.
//!
//! Round rocks are all alike, so after a tilt each stretch between cubes holds a **stack** of them, and
//! only its height matters. Most stacks soon come out the same in every spin, which invites
//! **incremental computation**: keep the stacks of all four tilts, and follow only the cells that differ
//! from the spin before. A rock that has gone pops its stretch's stack, and one that has come pushes it.
//! The cells popped and pushed are the difference for the next tilt. Differences never multiply, and
//! they cancel whenever a cell is both emptied and filled, so the spins get cheaper as they go.
//!
//! ## House rules
//!
//! The platform may be any rectangle of up to 16 million cells. Part two gives up if nothing has
//! repeated when the spins times the cells come to 400 million, with the width rounded up to a power of
//! two. That is 30,000 spins of an official platform.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/14), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod table;

use common::parse::{self, error_at, grid};
use common::prelude::*;
use common::search::{Cycle, History};
use table::Table;

/// The rocks, before any tilt.
#[derive(Clone, Debug)]
pub struct Platform {
    map: Grid<u8>,
    spins: Shared<Spins>,
}

/// The spins up to the first repeat.
#[derive(Clone, Debug)]
struct Spins {
    /// The load after each number of spins, from 0.
    loads: Vec<usize>,
    cycle: Cycle,
}

const SPINS: u64 = 1_000_000_000;

/// The most cells to spin, in all. Each leaves one bit in the history.
const MOST_CELLS: usize = 400_000_000;

impl Puzzle for Platform {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 14;
    const NAME: &str = "parabolic-reflector-dish";
    const TITLE: &str = "Parabolic Reflector Dish";
    const SUMMARY: &str = "Roll rocks round a tilting platform a billion times";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("136").part_two("64")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte| (byte == b'O') | (byte == b'#') | (byte == b'.');
        let map = parse::all(input, grid("`O`, `#` or `.`", is_cell))?;
        if map.cells().len() > 16_000_000 {
            bail!(error_at(input, input, "a platform has at most 16 million cells"));
        }
        Ok(Self { map, spins: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.tilted_north().load().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.spins()?.load_after(SPINS).into())
    }
}

impl Platform {
    fn tilted_north(&self) -> Table {
        Table::tilted_north(&self.map)
    }

    fn spins(&self) -> Result<&Spins> {
        let refusal = || anyhow!("the rocks take too many spins to repeat");
        self.spins.get(|| self.spin_until_repeat(Budget::new(MOST_CELLS, refusal)))
    }

    fn spin_until_repeat(&self, mut budget: Budget) -> Result<Spins> {
        let (mut table, mut history, mut loads) =
            (Table::new(&self.map), History::default(), vec![]);
        loop {
            loads.push(table.load());
            if let Some(cycle) = history.record(table.packed()) {
                return Ok(Spins { loads, cycle });
            }
            budget.spend(table.area())?;
            table.spin();
        }
    }
}

impl Spins {
    fn load_after(&self, spins: u64) -> usize {
        self.loads[self.cycle.earliest(spins)]
    }
}
