//! Both herds as bits, and one step of both.
//!
//! The floor is cut into *strips* 64 cells wide, so that a row of a strip is a word and moving east
//! is a shift. It is also cut into eight *bands*, one above another, and a vector holds the same
//! row of all eight. The cells south of one vector's are then the next vector's, and lanes only
//! meet at the top and the bottom of a band.
//!
//! Bands are all one height. Where eight does not divide the floor's height, some overlap the next
//! by a row; both copies of that row see the same neighbours, so they stay the same.

use std::array::from_fn;

use common::prelude::*;
use common::simd::{Simd, SimdBase, SimdMask, dispatch, level, u8x64, u64x8};

use crate::{EAST, EMPTY, MAX_WORDS, SOUTH};

/// The columns in every strip but the last, which has what is left.
const STRIP: usize = 64;

/// The bands of the floor, which are the lanes of a vector.
const BANDS: usize = 8;

/// A floor of more words than this outgrows the processor's cache, and each word costs double.
const CACHED_WORDS: usize = 1 << 19;

/// One row of one strip, in every band. Bit 0 is the westernmost cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
struct Row {
    east: [u64; BANDS],
    south: [u64; BANDS],
}

/// How a floor is cut up.
#[derive(Clone, Copy, Debug)]
struct Layout {
    width: usize,
    height: usize,
    strips: usize,
    /// The rows in a band.
    depth: usize,
    /// The row of the floor at which each band starts.
    tops: [usize; BANDS],
    /// All ones for each band whose last row is the next band's first.
    overlaps: [u64; BANDS],
}

impl Layout {
    fn new(width: usize, height: usize) -> Self {
        // A floor with fewer rows than bands is stacked on itself, which changes nobody's view.
        let stacked = BANDS.next_multiple_of(height);
        let depth = stacked.div_ceil(BANDS);
        let top = |band: usize| band * stacked / BANDS;
        let tops = from_fn(top);
        let overlaps = from_fn(|band| if top(band) + depth > top(band + 1) { u64::MAX } else { 0 });
        Self { width, height, strips: width.div_ceil(STRIP), depth, tops, overlaps }
    }

    #[inline]
    fn columns(&self, strip: usize) -> u32 {
        STRIP.min(self.width - strip * STRIP) as u32
    }

    /// Every row of every band, as the band, the row within it and the row of the floor.
    fn rows(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        (0..BANDS).flat_map(move |band| {
            (0..self.depth).map(move |row| (band, row, (self.tops[band] + row) % self.height))
        })
    }
}

/// Where every sea cucumber is.
#[derive(Clone, Debug)]
pub(crate) struct Herds {
    layout: Layout,
    /// The rows of each strip, one strip after another.
    rows: Vec<Row>,
}

impl PartialEq for Herds {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Herds {
    pub(crate) fn new(floor: &Grid<u8>) -> Result<Self> {
        let layout @ Layout { width, height, strips, depth, .. } =
            Layout::new(floor.width(), floor.height());
        ensure!(
            strips * height <= MAX_WORDS,
            "a floor of {width}×{height} is past the limit of {MAX_WORDS} words"
        );
        let mut rows = vec![Row::default(); strips * depth];
        dispatch!(level(), simd => {
            for (band, row, y) in layout.rows() {
                for strip in 0..strips {
                    let cells = &floor.cells()[y * width + strip * STRIP..];
                    let [east, south] = pack(simd, cells, layout.columns(strip));
                    let row = &mut rows[strip * depth + row];
                    (row.east[band], row.south[band]) = (east, south);
                }
            }
        });
        Ok(Self { layout, rows })
    }

    /// The floor as it would be written.
    pub(crate) fn floor(&self) -> Grid<u8> {
        let Layout { width, height, depth, .. } = self.layout;
        let mut floor = Grid::new(width, height, EMPTY);
        for (band, row, y) in self.layout.rows() {
            for (x, cell) in floor.row_mut(y).iter_mut().enumerate() {
                let Row { east, south } = &self.rows[x / STRIP * depth + row];
                let has = |herd: &[u64; BANDS]| herd[band] >> (x % STRIP) & 1 == 1;
                *cell = if has(east) {
                    EAST
                } else if has(south) {
                    SOUTH
                } else {
                    EMPTY
                };
            }
        }
        floor
    }

    /// What a step costs, in words. The ends of a strip cost about as much as two more rows.
    pub(crate) fn work(&self) -> usize {
        let words = self.layout.strips * (self.layout.depth + 2) * BANDS;
        if words > CACHED_WORDS { 2 * words } else { words }
    }

    /// Becomes a copy of other herds from the same floor.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.rows.copy_from_slice(&other.rows);
    }

    /// Becomes what other herds from the same floor will be one step later.
    pub(crate) fn follow(&mut self, before: &Self) {
        dispatch!(level(), simd => {
            for (strip, after) in self.rows.chunks_exact_mut(before.layout.depth).enumerate() {
                before.step_strip(simd, strip, after);
            }
        });
    }

    #[inline(always)]
    fn step_strip<S: Simd>(&self, simd: S, strip: usize, after: &mut [Row]) {
        let Layout { strips, depth, ref overlaps, .. } = self.layout;
        let strip_before = if strip == 0 { strips - 1 } else { strip - 1 };
        let strip_after = if strip == strips - 1 { 0 } else { strip + 1 };
        let rows = |strip: usize| &self.rows[strip * depth..][..depth];
        let (behind, here, ahead) = (rows(strip_before), rows(strip), rows(strip_after));
        let after = &mut after[..depth];
        let last_bit = self.layout.columns(strip) - 1;
        let last_bit_behind = self.layout.columns(strip_before) - 1;
        let inside = u64::MAX >> (63 - last_bit);

        let load = |words: &[u64; BANDS]| u64x8::load_array_ref(simd, words);
        let overlaps = load(overlaps);
        // Above each band is the previous band's last row, or its last but one if they overlap.
        let last = depth - 1;
        let bottoms =
            choose(overlaps, load(&here[last.saturating_sub(1)].south), load(&here[last].south));
        let above_band = bottoms.slide::<{ BANDS - 1 }>(bottoms);

        // Going upwards, the row below has always had its move east already.
        let mut taken_below = u64x8::splat(simd, 0);
        for row in (0..depth).rev() {
            let (east, south) = (load(&here[row].east), load(&here[row].south));
            let taken = east | south;
            let taken_ahead = load(&ahead[row].east) | load(&ahead[row].south);
            let blocked = east & (taken >> 1 | taken_ahead << last_bit);
            let coming = (east << 1 | load(&behind[row].east) >> last_bit_behind) & inside;
            let east = blocked | (coming & !taken);

            let taken = east | south;
            let coming = if row == 0 { above_band } else { load(&here[row - 1].south) };
            let south = (south & taken_below) | (coming & !taken);
            after[row] = Row { east: east.to_array(), south: south.to_array() };
            taken_below = taken;
        }

        // Only now is it known who is blocked by the band below.
        let taken = |row: usize| load(&after[row].east) | load(&here[row].south);
        let (first, second) = (taken(0), taken(last.min(1)));
        let below_band = choose(overlaps, second.slide::<1>(second), first.slide::<1>(first));
        let blocked = load(&here[last].south) & below_band;
        after[last].south = (load(&after[last].south) | blocked).to_array();
    }
}

/// The bits of `ones` where the mask has ones, and of `zeros` elsewhere.
#[inline(always)]
fn choose<S: Simd>(mask: u64x8<S>, ones: u64x8<S>, zeros: u64x8<S>) -> u64x8<S> {
    (ones & mask) | (zeros & !mask)
}

/// A word for each herd, from the first `columns` cells.
#[inline(always)]
fn pack<S: Simd>(simd: S, cells: &[u8], columns: u32) -> [u64; 2] {
    let cells = cells.first_chunk().copied().unwrap_or_else(|| padded(cells));
    let cells = u8x64::load_array(simd, cells);
    let inside = u64::MAX >> (64 - columns);
    [cells.simd_eq(EAST).to_bitmask() & inside, cells.simd_eq(SOUTH).to_bitmask() & inside]
}

#[cold]
fn padded(cells: &[u8]) -> [u8; STRIP] {
    from_fn(|x| cells.get(x).copied().unwrap_or(EMPTY))
}
