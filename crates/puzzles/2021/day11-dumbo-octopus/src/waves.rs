//! A step on a small grid, with all the octopuses in vector registers.
//!
//! Each vector holds two rows of 16 cells. The grid is folded in half: vector 0 has rows 0 and 9,
//! vector 1 rows 1 and 8, and so on. The rows above and below a row are then in the same lanes of
//! the vectors on either side, except at the fold, where rows 4 and 5 share a vector.

use common::prelude::*;
use common::simd::i8x32;
use common::simd::prelude::*;

use crate::{FULL, Octopuses};

const COLUMNS: usize = 16;
const VECTORS: usize = 5;
const ROWS: usize = 2 * VECTORS;

/// The energy of a lane with no octopus, which is too low to flash.
const EMPTY: i8 = -64;

type Lanes<S> = [i8x32<S>; VECTORS];

#[derive(Clone)]
pub(crate) struct Waves<S: Simd> {
    simd: S,
    energy: Lanes<S>,
    /// The most that each lane holds between steps: `FULL` or `EMPTY`.
    ceiling: Lanes<S>,
}

pub(crate) fn fits(energy: &Grid<u8>) -> bool {
    energy.width() <= COLUMNS && energy.height() <= ROWS
}

/// The vector that holds row `y`, and the row's first lane.
fn place(y: usize) -> (usize, usize) {
    if y < VECTORS { (y, 0) } else { (ROWS - 1 - y, COLUMNS) }
}

fn lay_out(grid: &Grid<u8>, value: impl Fn(u8) -> u8) -> [[i8; 2 * COLUMNS]; VECTORS] {
    let mut lanes = [[EMPTY; 2 * COLUMNS]; VECTORS];
    for (y, row) in grid.rows().enumerate() {
        let (vector, first) = place(y);
        for (lane, &energy) in lanes[vector][first..].iter_mut().zip(row) {
            *lane = value(energy) as i8;
        }
    }
    lanes
}

impl<S: Simd> Waves<S> {
    /// The grid must [fit](fits).
    #[inline(always)]
    pub(crate) fn new(simd: S, grid: &Grid<u8>) -> Self {
        let load = |lanes| i8x32::load_array(simd, lanes);
        let (energy, ceiling) = (lay_out(grid, |energy| energy), lay_out(grid, |_| FULL));
        Self { simd, energy: energy.map(load), ceiling: ceiling.map(load) }
    }

    /// The sum of each lane's 3×3 block.
    #[inline(always)]
    fn block_sums(&self, lanes: &Lanes<S>) -> Lanes<S> {
        let zero = i8x32::splat(self.simd, 0);
        let mut across = *lanes;
        for rows in &mut across {
            *rows += rows.slide_within_blocks::<1>(zero) + zero.slide_within_blocks::<15>(*rows);
        }
        let [v0, v1, v2, v3, v4] = across;
        let over_the_fold = v4.slide::<COLUMNS>(v4);
        [v0 + v1, v0 + v1 + v2, v1 + (v2 + v3), v2 + v3 + v4, v3 + v4 + over_the_fold]
    }
}

impl<S: Simd> Octopuses for Waves<S> {
    #[inline(always)]
    fn step(&mut self) -> usize {
        // A comparison gives -1 for true, so these sums are counts with a minus sign. An octopus
        // that flashes counts itself too, which does no harm.
        let zero = i8x32::splat(self.simd, 0);
        let (mut flashing, mut nearby, mut total) = ([zero; VECTORS], [zero; VECTORS], zero);
        loop {
            let before = std::mem::replace(&mut total, zero);
            for i in 0..VECTORS {
                flashing[i] = nearby[i].simd_lt(self.energy[i] - (FULL as i8 - 1)).to_vector();
                total += flashing[i];
            }
            if total.simd_eq(before).all_true() {
                break;
            }
            nearby = self.block_sums(&flashing);
        }
        for i in 0..VECTORS {
            let gained = self.energy[i] + 1 - nearby[i];
            self.energy[i] = (gained & !flashing[i]).min(self.ceiling[i]);
        }
        // The sum wraps, but there are fewer than 256 octopuses.
        usize::from((zero - total).reduce_sum() as u8)
    }

    #[inline(always)]
    fn same_as(&self, other: &Self) -> bool {
        let mut differences = i8x32::splat(self.simd, 0);
        for i in 0..VECTORS {
            differences |= self.energy[i] ^ other.energy[i];
        }
        differences.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn store(&self, energy: &mut Grid<u8>) {
        let lanes = self.energy.map(i8x32::to_array);
        for y in 0..energy.height() {
            let (vector, first) = place(y);
            for (cell, &lane) in energy.row_mut(y).iter_mut().zip(&lanes[vector][first..]) {
                *cell = lane as u8;
            }
        }
    }
}
