//! The periods of four moons, with all twelve coordinates in one vector.
//!
//! Each axis has a block of four lanes. Rotating the blocks by one, two and three lanes puts each moon
//! opposite each of the others:
//!
//! ```text
//! positions   a b c d   a b c d   a b c d
//! by one      b c d a   b c d a   b c d a
//!             ---x---   ---y---   ---z---
//! ```

use common::prelude::*;
use common::simd::prelude::*;
use common::simd::{dispatch, i32x16, level};

use crate::Axis;

const MOONS: usize = 4;
/// The steps between two checks that the numbers are small.
const BATCH: u64 = 256;
/// From positions and velocities up to this, a batch cannot take a difference past 32 bits.
const MAX_SIZE: u64 = 1 << 21;

/// The period of each axis, if there are four moons and their numbers stay small.
pub(crate) fn periods(axes: &[Axis; 3], budget: &mut Budget) -> Result<Option<[u64; 3]>> {
    let positions: Vec<_> = axes.iter().flat_map(|axis| &axis.positions).copied().collect();
    if positions.len() != 3 * MOONS || positions.iter().any(|it| it.unsigned_abs() > MAX_SIZE) {
        return Ok(None);
    }
    let start = std::array::from_fn(|lane| positions.get(lane).map_or(0, |&it| it as i32));
    dispatch!(level(), simd => swing(simd, start, budget))
}

#[inline(always)]
fn swing<S: Simd>(simd: S, start: [i32; 16], budget: &mut Budget) -> Result<Option<[u64; 3]>> {
    let mut positions = i32x16::from_slice(simd, &start);
    let mut velocities = i32x16::splat(simd, 0);
    let mut periods = [0; 3];
    // The lowest bit of the block of each axis whose period is still unknown.
    let mut unknown = 0x111;
    let mut steps = 0;
    while unknown != 0 {
        if steps % BATCH == 0 && !(is_small(positions) && is_small(velocities)) {
            return Ok(None);
        }
        budget.spend(MOONS * MOONS)?;
        velocities += pull::<S, 1>(positions) + pull::<S, 2>(positions) + pull::<S, 3>(positions);
        positions += velocities;
        steps += 1;

        let still = velocities.simd_eq(0).to_bitmask();
        let mut at_rest = still & still >> 1 & still >> 2 & still >> 3 & unknown;
        while at_rest != 0 {
            let lane = at_rest.trailing_zeros() as usize;
            let now: [i32; 16] = positions.into();
            let is_back = now[lane..lane + MOONS] == start[lane..lane + MOONS];
            periods[lane / MOONS] = if is_back { steps } else { 2 * steps };
            at_rest -= 1 << lane;
            unknown -= 1 << lane;
        }
    }
    // The steps that were saved count too, so that the limit is the same as without vectors.
    let saved = periods.iter().sum::<u64>() - steps;
    budget.spend(usize::try_from(saved)?.saturating_mul(MOONS * MOONS))?;
    Ok(Some(periods))
}

/// The pull on each moon from the one that is `BY` lanes further round its block.
#[inline(always)]
fn pull<S: Simd, const BY: usize>(positions: i32x16<S>) -> i32x16<S> {
    (positions.slide_within_blocks::<BY>(positions) - positions).max(-1).min(1)
}

#[inline(always)]
fn is_small<S: Simd>(numbers: i32x16<S>) -> bool {
    let limit = MAX_SIZE as i32;
    (numbers.simd_gt(limit) | numbers.simd_lt(-limit)).to_bitmask() == 0
}
