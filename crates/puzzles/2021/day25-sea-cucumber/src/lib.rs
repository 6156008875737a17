//! # Sea Cucumber
//!
//! Two herds cross a sea floor that wraps round at its edges. In each step every `>` with an empty
//! cell to its east moves there, all at once, and then every `v` does the same to the south. The
//! question is the first step on which nobody moves. The year's last day has no part two.
//!
//! The [`plain`] solution visits every cell twice a step. But the rule is the same everywhere and
//! needs only a yes or no for each cell: a cell holds a member of a herd afterwards if it *held one
//! that was blocked*, or it *was empty with one behind it*. With a bit for each cell, that is a
//! shift and a little logic, which a vector applies to 512 cells at once. The `herds` module lays
//! the bits out so that both herds move in one pass.
//!
//! Some floors never stop. There are only so many arrangements, so such a floor must come back to
//! an earlier one. **Brent's cycle detection** notices that with a single spare copy: keep the
//! floor of steps 1, 2, 4, 8 and so on, and compare each new floor with the latest one kept. Floors
//! that differ nearly always do so in their first few words, so the comparisons cost next to
//! nothing.
//!
//! ## House rules
//!
//! The floor may be any rectangle. Herds that go round for ever have no answer.
//!
//! A floor takes one word for every 64 cells of a row, or part of 64, and may take [`MAX_WORDS`].
//! Herds that neither stop nor repeat within [`MAX_STEPS`] are refused. On a larger floor than the
//! official one [`MAX_WORK`] runs out first: after about 130,000 steps at 1000×1000. A picture has
//! at most 16 million cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/25), by Eric Wastl.

mod explain;
mod generate;
mod herds;
pub mod plain;

use common::parse::{self, grid};
use common::prelude::*;
use herds::Herds;

/// The most words that a floor may take. An official one takes 411.
pub const MAX_WORDS: usize = 1 << 23;

/// The most steps that are tried. Official herds stop within a thousand.
pub const MAX_STEPS: usize = 1 << 22;

/// The most work that may be done, over all the steps. Moving one word is about one unit.
pub const MAX_WORK: usize = 1 << 31;

const EAST: u8 = b'>';
const SOUTH: u8 = b'v';
const EMPTY: u8 = b'.';

/// The sea floor before the first step.
#[derive(Clone, Debug)]
pub struct SeaFloor {
    cells: Grid<u8>,
    end: Shared<Standstill>,
}

/// How the herds end up, if they stop.
#[derive(Clone, Debug)]
struct Standstill {
    /// The first step on which nobody moves.
    step: usize,
    herds: Herds,
}

impl Puzzle for SeaFloor {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 25;
    const NAME: &str = "sea-cucumber";
    const TITLE: &str = "Sea Cucumber";
    const SUMMARY: &str = "Find the step on which two herds of sea cucumbers stop";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("58")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte| (byte == EAST) | (byte == SOUTH) | (byte == EMPTY);
        Ok(Self {
            cells: parse::all(input, grid("`>`, `v` or `.`", is_cell))?,
            end: Shared::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.end()?.step.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl SeaFloor {
    fn end(&self) -> Result<&Standstill> {
        self.end.get(|| standstill(&self.cells, MAX_STEPS))
    }
}

/// Moves the herds until they stop, for at most `most_steps` and within [`MAX_WORK`].
fn standstill(floor: &Grid<u8>, most_steps: usize) -> Result<Standstill> {
    let mut herds = Herds::new(floor)?;
    let mut budget = Budget::new(MAX_WORK, || {
        anyhow!("the herds neither stop nor repeat within the limit on work for this floor")
    });
    let mut before = herds.clone();
    let (mut kept, mut kept_step) = (herds.clone(), 0);
    for step in 1..=most_steps {
        budget.spend(herds.work())?;
        std::mem::swap(&mut herds, &mut before);
        herds.follow(&before);
        if herds == before {
            return Ok(Standstill { step, herds });
        }
        ensure!(herds != kept, "the herds never stop: step {step} repeats step {kept_step}");
        if step.is_power_of_two() {
            kept.copy_from(&herds);
            kept_step = step;
        }
    }
    bail!("the herds neither stop nor repeat within {most_steps} steps, the limit for this floor")
}
