//! # Minefields
//!
//! The two minesweeper puzzles differ only in how a board is written. This crate has the rest:
//! counting the mines round each cell, and the fewest clicks that clear a board.
//!
//! ## Counts
//!
//! The [`plain`] method looks at eight neighbours for every cell, minding the edges each time. But
//! the mines round a safe cell are all the mines in the 3×3 block that it is the middle of, and a
//! block is three columns of three. So for each row we sum three rows down every column, then add
//! each three sums across:
//!
//! ```text
//! row above        x . . x
//! this row         . . x .
//! row below        . x . .
//! column sums    0 1 1 1 1 0
//! counts           2 3 x 2
//! ```
//!
//! A spare column at either side does away with the edges, and leaves loops with no branches, which
//! the compiler [vectorises] to run on many cells at once.
//!
//! ## Clicks
//!
//! A click on a zero opens its whole patch of zeros and every cell that touches the patch. Nothing
//! else opens a zero, so each patch costs one click. A safe cell that no patch opens costs one of
//! its own. Players call the total the board's *3BV*. The patches are found by
//! [connected-component labelling].
//!
//! [vectorises]: https://en.wikipedia.org/wiki/Automatic_vectorization
//! [connected-component labelling]: https://en.wikipedia.org/wiki/Connected-component_labeling

mod explain;
pub mod generate;
mod picture;
pub mod plain;
pub mod read;

use common::grid::{Regions, Touch};
use common::prelude::*;
use common::simd::{dispatch, level};

/// A board, with one byte for each cell.
#[derive(Clone, Debug)]
pub struct Minefield {
    cells: Grid<u8>,
    mine: u8,
}

/// What the colours of each part's [picture](Minefield::picture) mean.
pub const LEGENDS: [&str; 2] = [
    "Mines are red, zeros are dark, and higher counts are a lighter blue",
    "Mines are red, zeros are dark, and higher counts are a lighter blue; a gold digit needs a \
     click of its own",
];

/// Stands for a mine among counts, which only go up to 8.
const MINE: u8 = 9;

impl Minefield {
    /// A board on which `mine` is a mine, and any other byte is a safe cell.
    pub fn new(cells: Grid<u8>, mine: u8) -> Self {
        Self { cells, mine }
    }

    /// The cells, as they were given.
    pub fn cells(&self) -> &Grid<u8> {
        &self.cells
    }

    /// Hands `write` each row with its counts filled in as ASCII digits. Mines and zeros keep the
    /// bytes that they had.
    pub fn annotate(&self, mut write: impl FnMut(&[u8])) {
        self.count_rows(|cells, counts| {
            for (count, &cell) in counts.iter_mut().zip(cells) {
                *count = if (1..MINE).contains(count) { b'0' + *count } else { cell };
            }
            write(counts);
        });
    }

    /// The fewest clicks that clear the board: its 3BV.
    pub fn clicks(&self) -> usize {
        let survey = self.survey();
        survey.patches().count() + survey.lone_cells()
    }

    /// Hands `visit` each row's cells with their counts. One row at a time stays in the cache.
    fn count_rows(&self, mut visit: impl FnMut(&[u8], &mut [u8])) {
        let width = self.cells.width();
        let (mut columns, mut counts) = (vec![0; width + 2], vec![0; width]);
        for (y, cells) in self.cells.rows().enumerate() {
            dispatch!(level(), _ => self.count_row(y, &mut columns, &mut counts));
            visit(cells, &mut counts);
        }
    }

    /// Fills in the counts of row `y`. `columns` is room for a row with a spare cell at each end.
    #[inline(always)]
    fn count_row(&self, y: usize, columns: &mut [u8], counts: &mut [u8]) {
        let mine = self.mine;
        columns.fill(0);
        for near in y.saturating_sub(1)..self.cells.height().min(y + 2) {
            for (sum, &cell) in columns[1..].iter_mut().zip(self.cells.row(near)) {
                *sum += u8::from(cell == mine);
            }
        }
        let blocks = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
        let blocks = blocks.map(|((left, middle), right)| left + middle + right);
        for ((count, &cell), block) in counts.iter_mut().zip(self.cells.row(y)).zip(blocks) {
            *count = if cell == mine { MINE } else { block };
        }
    }

    fn survey(&self) -> Survey {
        let mut counts = Vec::with_capacity(self.cells.cells().len());
        self.count_rows(|_, row| counts.extend_from_slice(row));
        let counts = Grid::from_cells(self.cells.width(), self.cells.height(), counts);
        Survey { zeros_around: counts.neighbour_counts(|&count| count == 0), counts }
    }
}

/// What decides the number of clicks.
struct Survey {
    /// The mines round each safe cell, or [`MINE`].
    counts: Grid<u8>,
    zeros_around: Grid<u8>,
}

impl Survey {
    fn patches(&self) -> Regions {
        self.counts.regions(Touch::Corners, |&count| count == 0)
    }

    fn lone_cells(&self) -> usize {
        let cells = self.counts.cells().iter().zip(self.zeros_around.cells());
        cells.filter(|&(&count, &zeros_around)| is_lone(count, zeros_around)).count()
    }

    /// A cell's count, and whether it [is lone](is_lone).
    fn cell(&self, point: Point) -> (u8, bool) {
        (self.counts[point], is_lone(self.counts[point], self.zeros_around[point]))
    }
}

/// Whether a cell needs a click of its own: it is safe, and neither is a zero nor touches one.
fn is_lone(count: u8, zeros_around: u8) -> bool {
    // Unlike `&&`, this leaves no branch to mispredict.
    (zeros_around == 0) & (1..MINE).contains(&count)
}
