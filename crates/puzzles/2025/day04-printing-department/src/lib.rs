//! # Printing Department
//!
//! A forklift can take a roll of paper (`@`) that has fewer than four rolls among its eight
//! neighbours. Part one counts the rolls that can be taken at once, and part two all that can be
//! taken in the end, as each one frees others.
//!
//! The [`plain`] solution scans the whole floor again for every wave of removals.
//!
//! But taking a roll matters only to its neighbours. So count each roll's neighbours once, and keep
//! a **worklist** of the rolls to take. Taking one lowers the eight counts around it, and a roll
//! joins the list at the moment when its count drops from four to three. Counts never rise, so that
//! happens at most once to a roll, and the order cannot change what is left. Graph theory calls
//! this peeling, and the rolls that stay the 4-core: see **k-core decomposition**.
//!
//! ## House rules
//!
//! The floor is a rectangle, and there are no rolls beyond its edges. An `x`, which the puzzle
//! draws on a roll that can be taken, is a roll. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/4), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, grid};
use common::prelude::*;

/// The floor of the department: which cells hold a roll.
#[derive(Clone, Debug)]
pub struct Floor {
    rolls: Grid<bool>,
    removal: Shared<Removal>,
}

/// A roll with this many neighbours, or more, is out of reach.
const CROWD: u8 = 4;

/// The count of a cell with no roll. Eight removals around it cannot bring it down to [`CROWD`].
const EMPTY: u8 = u8::MAX;

/// The rolls that get taken.
#[derive(Clone, Debug)]
struct Removal {
    /// Their indices, in order, on the floor with a border of one cell.
    taken: Vec<usize>,
    /// How many are taken in each wave. The last wave is empty.
    waves: Vec<usize>,
}

impl Puzzle for Floor {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 4;
    const NAME: &str = "printing-department";
    const TITLE: &str = "Printing Department";
    const SUMMARY: &str = "Take away the rolls of paper that have few neighbours";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("43")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let cells = parse::all(input, grid("`@` or `.`", among(b"@.x")))?;
        Ok(Self { rolls: cells.map(|&cell| cell != b'.'), removal: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.removal().waves[0].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.removal().taken.len().into())
    }
}

impl Floor {
    fn removal(&self) -> &Removal {
        self.removal.get_or_init(|| peel(self.counts()))
    }

    /// How many neighbours each roll has, inside a border that saves testing for the edge.
    fn counts(&self) -> Grid<u8> {
        let mut counts = self.rolls.neighbour_counts(|&is_roll| is_roll);
        for (count, &is_roll) in counts.cells_mut().iter_mut().zip(self.rolls.cells()) {
            *count = if is_roll { *count } else { EMPTY };
        }
        counts.bordered(1, EMPTY)
    }
}

/// Takes rolls until none is in reach. The worklist is first in, first out, so they go in waves.
fn peel(mut counts: Grid<u8>) -> Removal {
    let width = counts.width();
    let free = counts.points_where(|&count| count < CROWD);
    let mut taken: Vec<_> = free.map(|roll| counts.index_of(roll)).collect();
    let (mut done, mut listed) = (0, taken.len());
    let mut waves = vec![listed];
    let counts = counts.cells_mut();
    taken.resize(counts.len(), 0);

    while done < listed {
        let wave_end = listed;
        for next in done..wave_end {
            let roll = taken[next];
            let (above, below) = (roll - width, roll + width);
            for near in
                [above - 1, above, above + 1, roll - 1, roll + 1, below - 1, below, below + 1]
            {
                // Branchless: each neighbour is written down, but kept only if it is now free.
                taken[listed] = near;
                listed += usize::from(counts[near] == CROWD);
                counts[near] -= 1;
            }
        }
        waves.push(listed - wave_end);
        done = wave_end;
    }
    taken.truncate(listed);
    Removal { taken, waves }
}
