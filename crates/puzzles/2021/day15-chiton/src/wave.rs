//! Lowest totals for a whole diagonal at a time.
//!
//! Diagonal `d` is the cells with `x + y = d`, stored by `x`. All four neighbours of a cell lie on
//! the diagonals either side of it, in the same place or the next one:
//!
//! ```text
//!            x - 1   x       x + 1
//! d - 1      left    above
//! d                  cell
//! d + 1              below   right
//! ```
//!
//! So the steps from a diagonal to the next (right and down) or to the previous (left and up) can
//! all be *relaxed* at once: each cell takes its neighbour's total plus its own risk, if that is
//! lower than the total it has.

use std::ops::Range;

use common::prelude::*;
use common::simd::{Select, Simd, SimdBase, SimdInt, SimdMask, dispatch, level, u16x32};

use crate::{MAX_RISK, MAX_SPAN};

/// Diagonals to remember at the first attempt. In official caves a sweep goes back about 20.
pub(crate) const SHORT_MEMORY: usize = 64;

/// Cells in a vector.
const LANES: usize = 32;

/// How many diagonals are added before each forward sweep.
const ADVANCE: usize = 2;

/// The total of a cell that has no path yet, and the risk of one outside the map.
const FAR: u16 = u16::MAX;

/// Neighbouring cells of a diagonal, aligned so that they load quickly.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Block {
    risks: [u16; LANES],
    totals: [u16; LANES],
}

const OUTSIDE: Block = Block { risks: [FAR; LANES], totals: [FAR; LANES] };

/// The latest diagonals of a map.
pub(crate) struct Wave {
    width: usize,
    height: usize,
    /// The risks, as made by [`pattern`].
    pattern: Grid<u16>,
    /// The diagonals take turns in these rows, each of which has a spare block at either end.
    pub(crate) blocks: Grid<Block>,
}

impl Wave {
    /// Crosses the repeated cave, remembering this many diagonals if that turns out to be enough.
    pub(crate) fn across(cave: &Grid<u8>, repeats: usize, memory: usize) -> Result<Self> {
        let (width, height) = (cave.width() * repeats, cave.height() * repeats);
        ensure!(width + height <= MAX_SPAN, "{width}×{height} is past the limit on a map's size");
        let blocks = Grid::new(width.div_ceil(LANES) + 2, memory.next_power_of_two(), OUTSIDE);
        let mut wave = Self { width, height, pattern: pattern(cave, repeats), blocks };
        let is_done = dispatch!(level(), simd => wave.sweep(simd))?;
        if is_done { Ok(wave) } else { Self::across(cave, repeats, width + height + ADVANCE) }
    }

    /// The lowest total of a cell whose diagonal is still remembered.
    pub(crate) fn total(&self, Point { x, y }: Point) -> u16 {
        self.blocks.cells()[self.start_of(x + y) + x / LANES].totals[x % LANES]
    }

    /// Settles all the totals. `false` means that this needed a forgotten diagonal.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S) -> Result<bool> {
        let mut budget = Budget::new(250_000_000, || anyhow!("the maze is past the work limit"));
        self.blocks.row_mut(0)[1].totals[0] = 0;
        let last = self.width + self.height - 2;
        // No step between the diagonals up to `rear` lowers a total. None is open past `front`.
        let (mut rear, mut front) = (0, 0);
        while rear < last {
            for _ in 0..ADVANCE.min(last - front) {
                front += 1;
                self.open(simd, front);
            }
            budget.spend((front - rear) * self.blocks.width())?;
            for d in rear..front {
                self.relax(simd, d, d + 1);
            }
            // Back over the same diagonals, and further for as long as totals keep falling.
            let (mut d, mut lowered) = (front, front);
            while d > rear || (d == lowered && d > 0) {
                d -= 1;
                if front + ADVANCE - d >= self.blocks.height() {
                    return Ok(false);
                } else if self.relax(simd, d + 1, d) {
                    lowered = d;
                }
            }
            rear = lowered;
        }
        Ok(true)
    }

    /// Takes over a row for diagonal `d`: works out its risks, and clears its totals.
    #[inline(always)]
    fn open<S: Simd>(&mut self, simd: S, d: usize) {
        let Range { start, end } = columns(d, self.width, self.height);
        let (first, last) = (start / LANES, (end - 1) / LANES);
        let (rise, row) = (d / self.pattern.height(), d % self.pattern.height());
        let originals = &self.pattern.row(row).as_chunks().0[first..=last];
        let at = self.start_of(d);
        let blocks = &mut self.blocks.cells_mut()[at + first - 1..=at + last + 1];
        (blocks[0], blocks[originals.len() + 1]) = (OUTSIDE, OUTSIDE);
        // Each lane's place on the diagonal. Those before its start wrap round to large numbers.
        let mut places = u16x32::from_fn(simd, |lane| lane as u16) - (start % LANES) as u16;
        for (block, &original) in blocks[1..].iter_mut().zip(originals) {
            let sum = u16x32::load_array(simd, original) + rise as u16;
            let risks = sum.simd_gt(u16::from(MAX_RISK)).select(sum - u16::from(MAX_RISK), sum);
            let risks = places.simd_lt((end - start) as u16).select(risks, risks | FAR);
            *block = Block { risks: risks.to_array(), ..OUTSIDE };
            places += LANES as u16;
        }
    }

    /// Relaxes the steps from one diagonal to its neighbour, and says whether any total fell.
    #[inline(always)]
    fn relax<S: Simd>(&mut self, simd: S, from: usize, to: usize) -> bool {
        let Range { start, end } = columns(to, self.width, self.height);
        let (first, count) = (start / LANES, end.div_ceil(LANES) - start / LANES);
        // One more block supplies the neighbour that lies past the end.
        let source = self.start_of(from) + first - usize::from(from < to);
        let target = self.start_of(to) + first;
        let rows = [source..source + count + 1, target..target + count];
        let [source, target] = self.blocks.cells_mut().get_disjoint_mut(rows).expect("two rows");

        let load = |cells| u16x32::load_array(simd, cells);
        let mut changes = u16x32::splat(simd, 0);
        for (block, [low, high]) in target.iter_mut().zip(source.array_windows()) {
            let (low, high) = (load(low.totals), load(high.totals));
            let neighbour = if from < to {
                high.min(low.slide::<{ LANES - 1 }>(high))
            } else {
                low.min(low.slide::<1>(high))
            };
            let lowest = neighbour.saturating_add(load(block.risks)).min(load(block.totals));
            changes |= lowest ^ load(block.totals);
            block.totals = lowest.to_array();
        }
        changes.simd_ne(0).any_true()
    }

    /// The index of the block with `x = 0` on diagonal `d`. The number of rows is a power of two.
    fn start_of(&self, d: usize) -> usize {
        (d & (self.blocks.height() - 1)) * self.blocks.width() + 1
    }
}

/// A table from which any diagonal of the map can be read in order.
///
/// A cell is one riskier than the one `height` rows above it. So diagonal `d` is row `d % height`
/// of the table, raised by `d / height`. An entry may be below zero, and then it wraps.
fn pattern(cave: &Grid<u8>, repeats: usize) -> Grid<u16> {
    let (width, height) = (cave.width(), cave.height());
    let mut first = Grid::new(width, height, 0);
    for d in 0..width + height {
        let (rise, row) = ((d / height) as u16, first.row_mut(d % height));
        for x in columns(d, width, height) {
            row[x] = u16::from(cave.cells()[(d - x) * width + x]).wrapping_sub(rise);
        }
    }
    // Each repeat to the right is one riskier, and lies `width` diagonals further on.
    let mut all = Grid::new((width * repeats).next_multiple_of(LANES), height, 0);
    for across in 0..repeats {
        for (d, row) in (across * width..).zip(first.rows()) {
            let rise = across.wrapping_sub(d / height) as u16;
            let entries = all.row_mut(d % height)[across * width..].iter_mut();
            entries.zip(row).for_each(|(entry, risk)| *entry = risk.wrapping_add(rise));
        }
    }
    all
}

/// The values of `x` on diagonal `d` of a rectangle.
fn columns(d: usize, width: usize, height: usize) -> Range<usize> {
    (d + 1).saturating_sub(height)..width.min(d + 1)
}
