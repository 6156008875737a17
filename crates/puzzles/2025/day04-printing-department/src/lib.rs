//! # Printing Department
//!
//! A forklift can take a roll of paper (`@`) that has fewer than four rolls among its eight
//! neighbours. Part one counts the rolls that can be taken at once, and part two all that can be
//! taken in the end, as each one frees others.
//!
//! The [`plain`] solution scans the whole floor again for every wave of removals.
//!
//! But taking a roll matters only to its neighbours. So count each roll's neighbours once. Taking a
//! roll lowers the eight counts around it, and a roll joins the next wave at the moment when its
//! count drops from four to three. Here are the counts on a full 3×3 floor:
//!
//! ```text
//! 3 5 3      . 3 .      . . .
//! 5 8 5  ->  3 4 3  ->  . 0 .
//! 3 5 3      . 3 .      . . .
//! ```
//!
//! Counts never rise, so a roll joins at most one wave, and the order cannot change what is left.
//! In graph theory, the rolls that stay are the [k-core] for k = 4.
//!
//! ## House rules
//!
//! The floor is a rectangle, and there are no rolls beyond its edges. An `x`, which the puzzle
//! draws on a roll that can be taken, is a roll. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/4), by Eric Wastl.
//!
//! [k-core]: https://en.wikipedia.org/wiki/Degeneracy_(graph_theory)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::parse::{self, among, grid};
use common::prelude::*;

/// The floor of the department: which cells hold a roll.
#[derive(Clone, Debug)]
pub struct Floor {
    rolls: Grid<bool>,
    waves: Shared<Rows<usize>>,
}

/// A roll with this many neighbours, or more, is out of reach.
const CROWD: u8 = 4;

/// The count of a cell with no roll. Eight removals around it cannot bring it down to [`CROWD`].
const EMPTY: u8 = u8::MAX;

impl Puzzle for Floor {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 4;
    const NAME: &str = "printing-department";
    const TITLE: &str = "Printing Department";
    const SUMMARY: &str = "Count the rolls of paper that have few neighbours";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("43")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let cells = parse::all(input, grid("`@` or `.`", among(b"@.x")))?;
        Ok(Self { rolls: cells.map(|&cell| cell != b'.'), waves: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.waves()[0].len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.waves().items().len().into())
    }
}

impl Floor {
    /// The rolls that are taken in each wave, as indices into the [counts](Self::counts). The last
    /// wave is empty.
    fn waves(&self) -> &Rows<usize> {
        self.waves.get_or_init(|| peel(self.counts()))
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

/// Takes waves of rolls until none is in reach.
fn peel(mut counts: Grid<u8>) -> Rows<usize> {
    let mut waves = Rows::default();
    counts.points_where(|&count| count < CROWD).for_each(|roll| waves.push(counts.index_of(roll)));
    waves.end_row();

    let width = counts.width();
    let counts = counts.cells_mut();
    let mut done = 0;
    while done < waves.items().len() {
        let wave_end = waves.items().len();
        for next in done..wave_end {
            let roll = waves.items()[next];
            let (above, below) = (roll - width, roll + width);
            for near in
                [above - 1, above, above + 1, roll - 1, roll + 1, below - 1, below, below + 1]
            {
                if counts[near] == CROWD {
                    waves.push(near);
                }
                counts[near] -= 1;
            }
        }
        done = wave_end;
        waves.end_row();
    }
    waves
}
