//! Collecting a board's cells from text, many bytes at a time.

use common::Grid;
use common::simd::prelude::*;
use common::simd::{dispatch, level, u8x32};

/// The bytes that are looked at together.
const CHUNK: usize = 32;

/// A board that is being read, row by row.
#[derive(Debug)]
pub struct Rows {
    cells: Vec<u8>,
    /// The length of the first row, once that has ended.
    width: Option<usize>,
    height: usize,
}

/// A row that is not as long as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ragged {
    /// It has fewer cells.
    Shorter,
    /// It has more.
    Longer,
}

impl Rows {
    /// Room for the board in `input`.
    pub fn new(input: &[u8]) -> Self {
        Self { cells: Vec::with_capacity(input.len() + CHUNK), width: None, height: 0 }
    }

    /// Adds one cell to the current row.
    pub fn push(&mut self, cell: u8) {
        self.cells.push(cell);
    }

    /// Reads for as long as bytes are `allowed`, which is fastest if that has no branches, and
    /// returns the rest. Every byte read becomes a cell of the current row, unless it is `skipped`.
    #[inline]
    pub fn read<'a>(
        &mut self,
        input: &'a [u8],
        allowed: impl Fn(u8) -> bool,
        skipped: &[u8],
    ) -> &'a [u8] {
        let is_allowed = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |all, &b| all & allowed(b));
        let (chunks, _) = input.as_chunks();
        let whole = chunks.iter().take_while(is_allowed).count();
        if whole > 0 {
            extend_without(&mut self.cells, &chunks[..whole], skipped);
        }

        let input = &input[whole * CHUNK..];
        let (last, rest) = input.split_at(input.iter().take_while(|&&byte| allowed(byte)).count());
        self.cells.extend(last.iter().filter(|byte| !skipped.contains(byte)));
        rest
    }

    /// The number of cells in the current row so far.
    pub fn row_length(&self) -> usize {
        self.cells.len() - self.width.unwrap_or(0) * self.height
    }

    /// Ends the current row, which must be as long as the first.
    pub fn end_row(&mut self) -> Result<(), Ragged> {
        let length = self.row_length();
        let width = *self.width.get_or_insert(length);
        if length != width {
            return Err(if length < width { Ragged::Shorter } else { Ragged::Longer });
        }
        self.height += 1;
        Ok(())
    }

    /// The rows, all of which must have been ended, with `spell` applied to every cell.
    #[inline]
    pub fn finish(mut self, spell: impl Fn(u8) -> u8) -> Grid<u8> {
        for cell in &mut self.cells {
            *cell = spell(*cell);
        }
        Grid::from_cells(self.width.unwrap_or(0), self.height, self.cells)
    }
}

fn extend_without(cells: &mut Vec<u8>, chunks: &[[u8; CHUNK]], skipped: &[u8]) {
    dispatch!(level(), simd => {
        for chunk in chunks {
            let bytes = u8x32::from_slice(simd, chunk);
            let mut kept = bytes.simd_eq(bytes);
            for &byte in skipped {
                kept &= bytes.simd_ne(byte);
            }
            // Writing a whole vector and taking some back is quicker than a copy of varying length.
            let length = cells.len() + kept.to_bitmask().count_ones() as usize;
            cells.extend_from_slice(bytes.compress(kept).as_slice());
            cells.truncate(length);
        }
    });
}
