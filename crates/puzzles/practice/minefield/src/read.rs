//! Collecting a board's cells from text, many bytes at a time.

use common::Grid;
use common::simd::prelude::*;
use common::simd::{dispatch, level, mask8x32, u8x32};

/// The bytes that are looked at together.
const CHUNK: usize = 32;

/// How a board is written.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// Each byte that is a cell, with the byte to store for it.
    pub cells: &'static [(u8, u8)],
    /// The bytes that may stand between cells.
    pub skipped: &'static [u8],
}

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

    /// Adds cells to the current row for as long as the input is in `notation`. Returns the rest.
    #[inline]
    pub fn read<'a>(&mut self, mut input: &'a [u8], notation: Notation) -> &'a [u8] {
        input = dispatch!(level(), simd => self.read_chunks(simd, input, notation));
        while let [byte, rest @ ..] = input {
            match notation.cells.iter().find(|(written, _)| written == byte) {
                Some(&(_, stored)) => self.cells.push(stored),
                None if notation.skipped.contains(byte) => {}
                None => break,
            }
            input = rest;
        }
        input
    }

    /// Does the same for whole chunks only.
    #[inline(always)]
    fn read_chunks<'a, S: Simd>(
        &mut self,
        simd: S,
        mut input: &'a [u8],
        notation: Notation,
    ) -> &'a [u8] {
        while let Some((chunk, rest)) = input.split_at_checked(CHUNK) {
            let bytes = u8x32::from_slice(simd, chunk);
            let (mut cells, mut is_cell) = (bytes, mask8x32::splat(simd, false));
            for &(written, stored) in notation.cells {
                let matches = bytes.simd_eq(written);
                cells = matches.select(u8x32::splat(simd, stored), cells);
                is_cell |= matches;
            }
            let mut is_known = is_cell;
            for &skipped in notation.skipped {
                is_known |= bytes.simd_eq(skipped);
            }
            if is_known.any_false() {
                break;
            }
            // Writing a whole vector and taking some back is quicker than a copy of varying length.
            let length = self.cells.len() + is_cell.to_bitmask().count_ones() as usize;
            let cells = if is_cell.all_true() { cells } else { cells.compress(is_cell) };
            self.cells.extend_from_slice(cells.as_slice());
            self.cells.truncate(length);
            input = rest;
        }
        input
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

    /// The rows, all of which must have been ended.
    pub fn finish(self) -> Grid<u8> {
        Grid::from_cells(self.width.unwrap_or(0), self.height, self.cells)
    }
}
