//! The splits of many sums side by side: one vector for each slot, and one lane of it for each sum.
//!
//! When a deepest leaf splits, half of it lands on the leaf before, which often splits next. Such a
//! chain runs leftwards, so one sweep from right to left follows it all the way, in every lane at
//! once and with no branch.

use common::prelude::*;
use common::simd::{dispatch, level, prelude::*, u16x32};

use crate::number::{Number, SLOTS};

/// The most sums that are reduced together.
pub(crate) const LANES: usize = 32;

/// The magnitude of each sum once its splits are done. It has a 0 for each lane without a sum.
pub(crate) fn magnitudes(
    sums: impl Iterator<Item = Number>,
    budget: &mut Budget,
) -> Result<[u16; LANES]> {
    dispatch!(level(), simd => {
        // A spare slot at the end takes what falls off the right.
        let mut values = [u16x32::splat(simd, 0); SLOTS + 1];
        let mut starts = u16x32::splat(simd, 0);
        for (lane, sum) in (0..LANES).zip(sums) {
            starts[lane] = sum.starts;
            (0..SLOTS).for_each(|slot| values[slot][lane] = sum.values[slot]);
        }
        while sweep(simd, &mut values, &mut starts) {
            budget.spend(4 * SLOTS)?;
        }
        for half in [1, 2, 4, 8] {
            for left in (0..SLOTS).step_by(2 * half) {
                let is_pair = (starts & (1 << (left + half))).simd_ne(0);
                values[left] = is_pair.select(values[left] * 3 + values[left + half] * 2, values[left]);
            }
        }
        Ok(values[0].to_array())
    })
}

/// Follows one chain of splits in each lane, and says whether there was any.
#[inline(always)]
fn sweep<S: Simd>(simd: S, values: &mut [u16x32<S>; SLOTS + 1], starts: &mut u16x32<S>) -> bool {
    // A leaf may split only if the largest before it is at most 9. The sweep comes from the right,
    // so it has changed none of those when it gets there.
    let zero = u16x32::splat(simd, 0);
    let mut largest_before = [zero; SLOTS + 1];
    for slot in 0..SLOTS {
        largest_before[slot + 1] = largest_before[slot].max(values[slot]);
    }
    let mut flying = zero;
    for slot in (0..SLOTS).rev() {
        let is_leaf = (*starts & (1 << slot)).simd_ne(0);
        let value = is_leaf.select(values[slot] + flying, zero);
        let splits = value.simd_gt(9) & largest_before[slot].simd_le(9);
        let (down, up) = (value >> 1, (value + 1) >> 1);
        // A wide leaf puts its larger half in the middle of its span. Any other explodes.
        let mut explodes = splits;
        for half in [4, 2, 1] {
            if slot & (2 * half - 1) == 0 {
                let fits = explodes & (*starts & (1 << (slot + half))).simd_eq(0);
                values[slot + half] = fits.select(up, values[slot + half]);
                *starts = fits.select(*starts | (1 << (slot + half)), *starts);
                explodes &= !fits;
            }
        }
        values[slot] = explodes.select(zero, splits.select(down, value));
        values[slot + 1] += explodes.select(up, zero);
        flying = explodes.select(down, is_leaf.select(zero, flying));
    }
    largest_before[SLOTS].simd_gt(9).any_true()
}
