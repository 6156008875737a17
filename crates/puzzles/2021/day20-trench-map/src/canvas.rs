//! The growing image, enhanced in place with vector shuffles.
//!
//! A byte holds two pixels, one above the other, in bits 3 and 0; a row of bytes is a *band*. Then
//! `4 × left + 2 × middle + right` is a six-bit *code* that spells three columns of both rows.
//!
//! Two bands, one above the other, have four rows, which decide the middle two:
//!
//! ```text
//! band above   a a a     the upper pixel is entry aaa bbb ccc
//!              b B b
//! band below   c C c     the lower pixel is entry bbb ccc ddd
//!              d d d
//! ```
//!
//! Those two pixels replace the byte at the bottom right. The image thus slides one pixel down and
//! right with each step, exactly as far as it grows up and left, so its corner never moves.

use common::bits::pack;
use common::prelude::*;
use common::simd::prelude::*;
use common::simd::{dispatch, level};

use crate::lookup::{Lookup, WIDEST, row_bits};
use crate::{ENTRIES, LIT, MOST_BYTES, TrenchMap};

/// A byte's bit for its upper pixel, and for its lower one.
const UPPER: u8 = 8;
const LOWER: u8 = 1;

/// The pixels that may differ from the background, and room for them to spread.
pub(crate) struct Canvas {
    bytes: Vec<u8>,
    /// The index of the top left byte.
    corner: usize,
    /// Bytes from one band to the next. The last two stay 0, as the next band's left margin.
    stride: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) background_is_lit: bool,
    /// For a dark background, and for a lit one.
    tables: [Table; 2],
}

impl Canvas {
    /// The starting image, with room for this many steps.
    pub(crate) fn new(map: &TrenchMap, steps: usize) -> Result<Self> {
        let (width, height) = (map.image.width(), map.image.height());
        let stride = (width + 2 * steps + 2).next_multiple_of(WIDEST);
        let size = stride.saturating_mul(height.div_ceil(2) + steps);
        ensure!(
            size <= MOST_BYTES,
            "after {steps} steps the image would take more than the limit of {} MiB",
            MOST_BYTES >> 20
        );
        // The first band needs a margin too, and vectors are quickest at round addresses.
        let mut bytes = vec![0; size + 2 * WIDEST];
        let corner = 2 * WIDEST - bytes.as_ptr().addr() % WIDEST;
        for (y, row) in map.image.rows().enumerate() {
            let bit = bit_of_row(y);
            for (byte, &pixel) in bytes[corner + y / 2 * stride..].iter_mut().zip(row) {
                *byte |= if pixel == LIT { bit } else { 0 };
            }
        }
        let tables = [false, true].map(|background| Table::new(&map.algorithm, background));
        Ok(Self { bytes, corner, stride, width, height, background_is_lit: false, tables })
    }

    /// Takes one of the steps that there is room for.
    pub(crate) fn enhance(&mut self) {
        self.width += 2;
        self.height += 2;
        dispatch!(level(), simd => self.enhance_strips(simd));
        self.background_is_lit = self.tables[usize::from(self.background_is_lit)].lights_background;
    }

    /// A strip is as many columns as a vector has bytes.
    #[inline(always)]
    fn enhance_strips<S: Simd>(&mut self, simd: S) {
        let table = &self.tables[usize::from(self.background_is_lit)];
        let by_top_rows = Lookup::new(simd, &table.by_top_rows);
        let by_bottom_rows = Lookup::new(simd, &table.by_bottom_rows);
        let [zero, upper, lower] = [0, UPPER, LOWER].map(|byte| S::u8s::splat(simd, byte));
        let (bytes, stride, lanes) = (&mut self.bytes[..], self.stride, S::u8s::LEN);

        // A strip reads two columns to its left, so the strips go from right to left.
        for strip in (0..self.width.div_ceil(lanes)).rev() {
            let mut start = self.corner + strip * lanes - 2;
            // All that is needed of the band above, which at first is background.
            let mut upper_choices = by_top_rows.get(zero);
            let [_, mut row_above] = row_bits(simd, zero);
            for _ in 0..self.height.div_ceil(2) {
                let window = &mut bytes[start..start + lanes + 2];
                let left = S::u8s::from_slice(simd, &window[..lanes]);
                let middle = S::u8s::from_slice(simd, &window[1..=lanes]);
                let right = S::u8s::from_slice(simd, &window[2..]);
                let two = left + left + middle;
                let code = two + two + right;

                let [top_row, bottom_row] = row_bits(simd, code);
                let pixels = (by_bottom_rows.get(code) & row_above).simd_eq(0).select(zero, lower);
                let pixels = pixels | (upper_choices & top_row).simd_eq(0).select(zero, upper);
                pixels.store_slice(&mut window[2..]);
                (upper_choices, row_above) = (by_top_rows.get(code), bottom_row);
                start += stride;
            }
        }
    }

    /// Whether a pixel is lit, counting from the top left of the grown image.
    pub(crate) fn is_lit(&self, Point { x, y }: Point) -> bool {
        let differs = self.bytes[self.corner + y / 2 * self.stride + x] & bit_of_row(y) != 0;
        differs != self.background_is_lit
    }

    /// The number of pixels that differ from the background.
    pub(crate) fn differing(&self) -> usize {
        let words = self.bytes.as_chunks().0.iter().map(|&eight| u64::from_ne_bytes(eight));
        dispatch!(level(), _ => words.map(|word| word.count_ones() as usize).sum())
    }

    /// The number of lit pixels.
    pub(crate) fn lit(&self) -> Result<usize> {
        ensure!(!self.background_is_lit, "the background is lit, so infinitely many pixels are");
        Ok(self.differing())
    }
}

fn bit_of_row(y: usize) -> u8 {
    [UPPER, LOWER][y % 2]
}

/// The algorithm for one background, in terms of differing from it before the step and after.
struct Table {
    /// A byte for each code of a block's top two rows, with a bit for each bottom row.
    by_top_rows: [u8; WIDEST],
    /// A byte for each code of a block's bottom two rows, with a bit for each top row.
    by_bottom_rows: [u8; WIDEST],
    /// Whether the background is lit after the step.
    lights_background: bool,
}

impl Table {
    fn new(algorithm: &[bool; ENTRIES], background_is_lit: bool) -> Self {
        let mut entries = *algorithm;
        if background_is_lit {
            // Flipping all nine bits of every index turns the table back to front.
            entries.reverse();
        }
        let lights_background = entries[0];
        let differs = entries.map(|is_lit| is_lit != lights_background);
        let mut table =
            Self { by_top_rows: [0; WIDEST], by_bottom_rows: [0; WIDEST], lights_background };
        for (top_row, blocks) in differs.as_chunks::<WIDEST>().0.iter().enumerate() {
            let bytes = pack(blocks, |&differs| differs).to_le_bytes();
            table.by_top_rows[8 * top_row..][..8].copy_from_slice(&bytes);
            for (byte, &differs) in table.by_bottom_rows.iter_mut().zip(blocks) {
                *byte |= u8::from(differs) << top_row;
            }
        }
        table
    }
}
