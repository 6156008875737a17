//! A set of cells as a bitboard of any height.

use common::prelude::*;

/// The rows in a band, which are the bits of a word.
pub(crate) const BAND: usize = 64;

/// A word for each column of each band, with the band's top row in bit 0. A border of empty words
/// gives every word four neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cells(Grid<u64>);

impl Cells {
    /// An empty set.
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self(Grid::new(width + 2, height.div_ceil(BAND) + 2, 0))
    }

    pub(crate) fn bands(&self) -> usize {
        self.0.height() - 2
    }

    #[inline(always)]
    pub(crate) fn band(&self, band: usize) -> &[u64] {
        &self.0.row(band + 1)[1..self.0.width() - 1]
    }

    #[inline(always)]
    pub(crate) fn band_mut(&mut self, band: usize) -> &mut [u64] {
        let end = self.0.width() - 1;
        &mut self.0.row_mut(band + 1)[1..end]
    }

    pub(crate) fn contains(&self, Point { x, y }: Point) -> bool {
        self.band(y / BAND)[x] >> (y % BAND) & 1 == 1
    }

    pub(crate) fn insert(&mut self, Point { x, y }: Point) {
        self.band_mut(y / BAND)[x] |= 1 << (y % BAND);
    }

    /// Adds the cells of row `y` at which `row` has this symbol.
    pub(crate) fn insert_row(&mut self, y: usize, row: &[u8], symbol: u8) {
        for (word, &cell) in self.band_mut(y / BAND).iter_mut().zip(row) {
            *word |= u64::from(cell == symbol) << (y % BAND);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.cells().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The 64 rows from `top` down, which may lie across two bands, for each column from `x` on.
    #[inline(always)]
    pub(crate) fn window(&self, x: usize, top: usize) -> impl Iterator<Item = u64> {
        let (band, shift) = (top / BAND, top % BAND);
        let words = self.band(band)[x..].iter().zip(&self.band(band + 1)[x..]);
        // Two shifts, since a single one cannot be by all 64 bits.
        words.map(move |(upper, lower)| upper >> shift | lower << 1 << (BAND - 1 - shift))
    }

    /// For each column of a band, the cells that are in the set or beside it.
    #[inline(always)]
    pub(crate) fn within_a_step(&self, band: usize) -> impl Iterator<Item = u64> {
        let (above, row, below) = (self.0.row(band), self.0.row(band + 1), self.0.row(band + 2));
        let sideways = row.iter().zip(&row[2..]);
        let upright = above[1..].iter().zip(&below[1..]);
        row[1..].iter().zip(sideways.zip(upright)).map(|(own, ((left, right), (above, below)))| {
            let from_above = own << 1 | above >> (BAND - 1);
            let from_below = own >> 1 | below << (BAND - 1);
            own | left | right | from_above | from_below
        })
    }
}
