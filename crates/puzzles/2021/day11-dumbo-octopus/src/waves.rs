//! Steps on a small grid, with all the octopuses in vector registers.
//!
//! Each vector holds two rows of 16 cells. The grid is folded in half: vector 0 has rows 0 and 9,
//! vector 1 rows 1 and 8, and so on. The rows above and below a row are then in the same lanes of
//! the vectors on either side, except at the fold, where rows 4 and 5 share a vector.

use common::prelude::*;
use common::simd::i8x32;
use common::simd::prelude::*;

use crate::FULL;

const COLUMNS: usize = 16;
const VECTORS: usize = 5;

/// The energy of a lane with no octopus, which is too low to flash.
const EMPTY: i8 = -64;

pub(crate) fn fits(energy: &Grid<u8>) -> bool {
    energy.width() <= COLUMNS && energy.height() <= 2 * VECTORS
}

/// Takes some steps on a grid that [fits], and counts the flashes on each.
#[inline(always)]
pub(crate) fn take<S: Simd>(simd: S, grid: &mut Grid<u8>, steps: usize) -> Vec<usize> {
    let zero = i8x32::splat(simd, 0);
    let mut lanes = [[EMPTY; 2 * COLUMNS]; VECTORS];
    for (cell, vector, lane) in grid.points().map(place) {
        lanes[vector][lane] = grid[cell] as i8;
    }
    let mut energy = lanes.map(|lanes| i8x32::load_array(simd, lanes));
    // The most that each lane may hold between steps, which keeps the empty ones empty.
    let ceiling = energy.map(|it| it.simd_eq(EMPTY).select(it, zero + FULL as i8));
    let mut flashes = vec![0; steps];
    for count in &mut flashes {
        // A comparison gives -1 for true, so these sums are counts with a minus sign.
        let (mut flashing, mut nearby, mut total) = ([zero; VECTORS], [zero; VECTORS], zero);
        loop {
            let before = std::mem::replace(&mut total, zero);
            for i in 0..VECTORS {
                flashing[i] = nearby[i].simd_lt(energy[i] - (FULL as i8 - 1)).to_vector();
                total += flashing[i];
            }
            if total.simd_eq(before).all_true() {
                break;
            }
            nearby = block_sums(flashing, zero);
        }
        for i in 0..VECTORS {
            energy[i] = ((energy[i] + 1 - nearby[i]) & !flashing[i]).min(ceiling[i]);
        }
        // The sum wraps, but there are fewer than 256 octopuses.
        *count = usize::from((zero - total).reduce_sum() as u8);
    }
    let lanes = energy.map(i8x32::to_array);
    for (cell, vector, lane) in grid.points().map(place) {
        grid[cell] = lanes[vector][lane] as u8;
    }
    flashes
}

/// A cell, with the vector and the lane that hold it.
fn place(cell @ Point { x, y }: Point) -> (Point, usize, usize) {
    if y < VECTORS { (cell, y, x) } else { (cell, 2 * VECTORS - 1 - y, COLUMNS + x) }
}

/// The sum of each lane's 3×3 block. An octopus that flashes counts itself too, which does no harm.
#[inline(always)]
fn block_sums<S: Simd>(mut lanes: [i8x32<S>; VECTORS], zero: i8x32<S>) -> [i8x32<S>; VECTORS] {
    for rows in &mut lanes {
        *rows += rows.slide_within_blocks::<1>(zero) + zero.slide_within_blocks::<15>(*rows);
    }
    let [v0, v1, v2, v3, v4] = lanes;
    let over_the_fold = v4.slide::<COLUMNS>(v4);
    [v0 + v1, v0 + v1 + v2, v1 + (v2 + v3), v2 + v3 + v4, v3 + v4 + over_the_fold]
}
