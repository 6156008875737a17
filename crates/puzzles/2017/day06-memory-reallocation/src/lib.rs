//! # Memory Reallocation
//!
//! Banks in a circle hold blocks. In each redistribution the fullest bank is emptied, and its blocks
//! are dealt to the following banks, one at a time. Part one counts the redistributions until some
//! state of the banks comes a second time, and part two wants the length of the loop that this closes.
//!
//! The [`plain`] solution deals block by block, and searches a list of the states so far.
//!
//! This is [cycle detection]. We keep a hash map from each state to the step at which it first came,
//! so the first repeat answers both parts:
//!
//! ```text
//! step   banks
//!   0    4 0 0
//!   1    1 2 1    <--+
//!   2    2 0 2       |
//!   3    0 1 3       |    the repeat comes at step 4,
//!   4    1 2 1    ---+    and the loop is 4 - 1 = 3 long
//! ```
//!
//! Dealing is a division. With 4 blocks and 3 banks, every bank gets one, and the one that is left
//! over goes to the bank after the emptied one.
//!
//! An official input has sixteen banks and fewer than 256 blocks. Then `packed.rs` keeps a state in one
//! number of 128 bits, a byte for each bank, which is quick to store and to hash. One addition deals to
//! all the banks, a technique called [SWAR]. With four banks:
//!
//! ```text
//! 1 0 3 2    the banks
//! 1 0 0 2    the fullest is emptied
//! 1 1 0 1    its three blocks, 1 1 1 0, rotated to start after it
//! 2 1 0 3    the sum of those two rows
//! ```
//!
//! ## House rules
//!
//! There may be any number of banks, with tabs or spaces between them, and each starts with a number
//! that fits 32 bits. The starting state counts as seen. We give up past a work limit, which with
//! sixteen banks is about a million redistributions.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/6), by Eric Wastl.
//!
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection
//! [SWAR]: https://en.wikipedia.org/wiki/SWAR

mod explain;
mod generate;
mod mistakes;
mod packed;
pub mod plain;

use common::parse::{self, integer, list};
use common::prelude::*;
use common::search::{Cycle, History};

/// The blocks in each bank at the start.
#[derive(Clone, Debug)]
pub struct Memory {
    banks: Vec<u64>,
    cycle: Shared<Cycle>,
}

/// A state costs one for each bank, and this much for its place in the history.
const HISTORY_COST: usize = 8;

impl Puzzle for Memory {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 6;
    const NAME: &str = "memory-reallocation";
    const TITLE: &str = "Memory Reallocation";
    const SUMMARY: &str = "Deal out the fullest bank's blocks until a state comes again";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("4")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let separator = if input.contains('\t') { "\t" } else { " " };
        let banks = parse::all(input, list(separator, integer::<u32>.map(u64::from)))?;
        Ok(Self { banks, cycle: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let cycle = self.cycle()?;
        Ok((cycle.start + cycle.length).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.cycle()?.length.into())
    }
}

impl Memory {
    fn cycle(&self) -> Result<Cycle> {
        let find = || match packed::pack(&self.banks) {
            Some(banks) => packed::find_cycle(banks),
            None => self.find_cycle(redistribute),
        };
        self.cycle.get(find).copied()
    }

    fn find_cycle(&self, step: fn(&mut [u64])) -> Result<Cycle> {
        let mut budget = budget();
        let mut history = History::default();
        let mut banks = self.banks.clone();
        loop {
            budget.spend(banks.len() + HISTORY_COST)?;
            if let Some(cycle) = history.record(banks.clone()) {
                return Ok(cycle);
            }
            step(&mut banks);
        }
    }
}

fn budget() -> Budget {
    Budget::new(25_000_000, || anyhow!("the banks take too long to repeat"))
}

fn redistribute(banks: &mut [u64]) {
    let source = fullest(banks);
    let blocks = std::mem::take(&mut banks[source]);
    deal(banks, blocks, source + 1);
}

/// The index of the bank with the most blocks. The first wins a tie.
fn fullest(banks: &[u64]) -> usize {
    (0..banks.len()).fold(0, |best, index| if banks[index] > banks[best] { index } else { best })
}

/// Shares blocks out round the circle, beginning with the bank at `first`.
fn deal(banks: &mut [u64], blocks: u64, first: usize) {
    let count = banks.len() as u64;
    let (share, left_over) = (blocks / count, blocks % count);
    let (before, from_first) = banks.split_at_mut(first);
    for (turn, bank) in (0..).zip(from_first.iter_mut().chain(before)) {
        *bank += if turn < left_over { share + 1 } else { share };
    }
}
