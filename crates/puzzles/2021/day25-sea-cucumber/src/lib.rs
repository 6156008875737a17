//! # Sea Cucumber
//!
//! Two herds cross a sea floor that wraps round at its edges. In each step every `>` with an empty
//! cell to its east moves there, all at once, and then every `v` does the same to the south. The
//! question is the first step on which nobody moves. The year's last day has no part two.
//!
//! The [`plain`] solution visits every cell twice a step. But the rule is the same everywhere and
//! needs only a yes or no for each cell: a cell holds a member of a herd afterwards if it *held one
//! that was blocked*, or it *was empty with one behind it*. So we keep each herd as a [bitboard],
//! and move 64 cells with a shift and a little logic:
//!
//! ```text
//! the row       > > . v . > v .
//! east          1 1 0 0 0 1 0 0
//! taken         1 1 0 1 0 1 1 0
//! blocked       1 0 0 0 0 1 0 0     east, and taken one cell ahead
//! arriving      0 0 1 0 0 0 0 0     not taken, and east one cell behind
//! afterwards    > . > v . > v .
//! ```
//!
//! The floor is cut into *strips* 64 cells wide, so that a row of a strip is one word. It is also
//! cut into eight *bands*, one above another, and a vector moves the same row of all eight at once.
//! Each band has a copy of the row above it and of the row below it, known as *ghost rows*, so the
//! wrapping from the bottom to the top needs no special case.
//!
//! Some floors never stop. There are only so many arrangements, so such a floor must come back to
//! an earlier one. Brent's [cycle detection] notices that with a single spare copy: keep the floor
//! of steps 1, 2, 4, 8 and so on, and compare each new floor with the latest one kept.
//!
//! A larger floor also takes more steps to stop. One with ten times the cells takes about six times
//! the steps, and every step moves all of it.
//!
//! ## House rules
//!
//! The floor may be any rectangle. Herds that go round for ever have no answer. Herds that neither
//! stop nor repeat within [`MAX_WORK`] are refused: that is about 25,000 steps at 1000×1000. An
//! input may be up to 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/25), by Eric Wastl.
//!
//! [bitboard]: https://en.wikipedia.org/wiki/Bitboard
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::array::from_fn;

use common::bits::pack;
use common::parse::{self, among, grid};
use common::prelude::*;
use common::simd::{Simd, SimdBase, dispatch, level, u64x8};

/// The most work that may be done, over all the steps. Moving one word is about one unit.
pub const MAX_WORK: usize = 400_000_000;

/// The bands of the floor, which are the lanes of a vector.
const BANDS: usize = 8;

const EAST: u8 = b'>';
const SOUTH: u8 = b'v';
const EMPTY: u8 = b'.';

/// The sea floor before the first step.
#[derive(Clone, Debug)]
pub struct SeaFloor {
    cells: Grid<u8>,
}

/// Where every sea cucumber is.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Herds {
    /// Each row of this grid is a strip, from its upper ghost row down to its lower one.
    strips: Grid<Row>,
    width: usize,
    /// For the upper and the lower ghost row of each band, the row and the band that it copies.
    originals: [[(usize, usize); BANDS]; 2],
}

/// One row of one strip, in every band. Bit 0 is the westernmost cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Row {
    east: [u64; BANDS],
    south: [u64; BANDS],
}

impl Puzzle for SeaFloor {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 25;
    const NAME: &str = "sea-cucumber";
    const TITLE: &str = "Sea Cucumber";
    const SUMMARY: &str = "Find the step on which two herds of sea cucumbers stop";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("58")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { cells: parse::all(input, grid("`>`, `v` or `.`", among(b">v.")))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(standstill(&self.cells, usize::MAX)?.0.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

/// The first step on which nobody moves, if that is within `max_steps`, and the herds by then.
fn standstill(floor: &Grid<u8>, max_steps: usize) -> Result<(usize, Herds)> {
    let mut budget = Budget::new(MAX_WORK, || {
        anyhow!("the herds neither stop nor repeat within the limit on work")
    });
    let mut herds = Herds::new(floor);
    let mut next = herds.clone();
    let (mut kept, mut kept_step) = (herds.clone(), 0);
    for step in 1..=max_steps {
        budget.spend(BANDS * herds.strips.cells().len())?;
        herds.step(&mut next);
        if next == herds {
            return Ok((step, herds));
        }
        std::mem::swap(&mut herds, &mut next);
        ensure!(herds != kept, "the herds never stop: step {step} repeats step {kept_step}");
        if step.is_power_of_two() {
            kept.strips.cells_mut().copy_from_slice(herds.strips.cells());
            kept_step = step;
        }
    }
    bail!("the herds neither stop nor repeat within {max_steps} steps")
}

impl Herds {
    fn new(floor: &Grid<u8>) -> Self {
        // Bands are all one depth, so the last ones may wrap round and repeat some rows.
        let depth = floor.height().div_ceil(BANDS);
        let y =
            |row: usize, band: usize| (band * depth + row + floor.height() - 1) % floor.height();
        let strips =
            Grid::from_fn(depth + 2, floor.width().div_ceil(64), |Point { x: row, y: strip }| {
                let cells: [_; BANDS] = from_fn(|band| &floor.row(y(row, band))[64 * strip..]);
                let herd = |symbol: u8| cells.map(|cells| pack(cells, |&cell| cell == symbol));
                Row { east: herd(EAST), south: herd(SOUTH) }
            });
        let original = |y: usize| (y % depth + 1, y / depth);
        let originals = [0, depth + 1].map(|row| from_fn(|band| original(y(row, band))));
        Self { strips, width: floor.width(), originals }
    }

    /// Writes the herds as they will be one step later into `next`, which has the same shape.
    fn step(&self, next: &mut Self) {
        dispatch!(level(), simd => for strip in 0..self.strips.height() {
            self.step_strip(simd, strip, next.strips.row_mut(strip));
        });
    }

    #[inline(always)]
    fn step_strip<S: Simd>(&self, simd: S, strip: usize, next: &mut [Row]) {
        let load = |words: &[u64; BANDS]| u64x8::load_array_ref(simd, words);
        let strip_behind = strip.checked_sub(1).unwrap_or(self.strips.height() - 1);
        let strip_ahead = if strip + 1 < self.strips.height() { strip + 1 } else { 0 };
        let [behind, here, ahead] =
            [strip_behind, strip, strip_ahead].map(|it| self.strips.row(it));
        let last_bit = |strip: usize| (self.width - 1 - 64 * strip).min(63) as u32;
        let inside = u64::MAX >> (63 - last_bit(strip));

        // Going upwards, the row below has always had its move east already.
        let mut taken_below = u64x8::splat(simd, 0);
        for row in (0..here.len()).rev() {
            let (east, south) = (load(&here[row].east), load(&here[row].south));
            let taken = east | south;
            let taken_ahead = load(&ahead[row].east) | load(&ahead[row].south);
            let blocked = east & (taken >> 1 | taken_ahead << last_bit(strip));
            let coming = east << 1 | load(&behind[row].east) >> last_bit(strip_behind);
            let east = blocked | (coming & !taken & inside);

            let taken = east | south;
            let coming = load(&here[row.saturating_sub(1)].south);
            let south = (south & taken_below) | (coming & !taken);
            next[row] = Row { east: east.to_array(), south: south.to_array() };
            taken_below = taken;
        }
        // A ghost row lacks a neighbour, so its move south was wrong.
        for (ghost, originals) in [0, here.len() - 1].into_iter().zip(&self.originals) {
            next[ghost].south = originals.map(|(row, band)| next[row].south[band % BANDS]);
        }
    }
}
