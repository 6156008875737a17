//! Counting steps that each meet only a few others.
//!
//! A cube that ends up on belongs to the last step that covers it. So the answer is the sum, over
//! the `on` steps, of what the later steps that meet them (their *neighbours*) leave uncovered.
//!
//! That is found by inclusion and exclusion: start with the cuboid, take away its overlap with each
//! neighbour, add back its overlap with each two, and so on. The sixteen terms for the first four
//! neighbours fill the lanes of a vector, so that only the other neighbours make a list of terms.

use std::array::from_fn;

use common::bits::ones;
use common::simd::prelude::*;
use common::simd::{dispatch, i32x16, i64x8, level};

use crate::Step;
use crate::cuboid::Cuboid;

/// The volume of this is below 2^63, so sums that wrap at 64 bits still end up right.
const SPACE: Cuboid = Cuboid::within(1_000_000);

/// Every step is compared with every later one, which does not pay beyond this many.
const MOST_STEPS: usize = 20_000;

/// Terms can double with each neighbour. A step may have this many of each.
const MOST_NEIGHBOURS: usize = 64;
const MOST_TERMS: usize = 2048;

const LANES: usize = 16;
const NEIGHBOURS_IN_LANES: usize = LANES.ilog2() as usize;

/// How far a cuboid reaches in six directions: minus its low corner, then just past its high one.
/// An overlap reaches the lesser way in every direction, and a side is the sum of two reaches.
type Reach = [i32; 6];

/// The reaches of sixteen cuboids, a direction at a time.
type Batch = [[i32; LANES]; 6];

/// A reach that leaves nothing of any cuboid in [`SPACE`].
const NOTHING: Reach = [-2 * SPACE.high[0] as i32; 6];

/// How many cubes are left on, unless the steps are too many, too far out or too tangled.
pub(crate) fn lit(steps: &[Step]) -> Option<u64> {
    if steps.len() > MOST_STEPS || !steps.iter().all(|step| SPACE.contains(&step.cuboid)) {
        return None;
    }
    let reach = |Step { cuboid: Cuboid { low, high }, .. }: &Step| -> Reach {
        from_fn(|way| if way < 3 { -low[way] as i32 } else { high[way - 3] as i32 + 1 })
    };
    let reaches: Vec<Reach> = steps.iter().map(reach).collect();
    let mut batches = vec![[[NOTHING[0]; LANES]; 6]; steps.len().next_multiple_of(64) / LANES];
    for (index, reach) in reaches.iter().enumerate() {
        for (lanes, &far) in batches[index / LANES].iter_mut().zip(reach) {
            lanes[index % LANES] = far;
        }
    }
    dispatch!(level(), simd => count(simd, steps, &reaches, &batches))
}

#[inline(always)]
fn count<S: Simd>(simd: S, steps: &[Step], reaches: &[Reach], batches: &[Batch]) -> Option<u64> {
    let mut neighbours = Vec::with_capacity(MOST_NEIGHBOURS);
    let mut terms = Vec::with_capacity(64);
    let mut total = i64x8::splat(simd, 0);
    for (index, cuboid) in reaches.iter().enumerate().filter(|&(index, _)| steps[index].on) {
        neighbours.clear();
        let mut later = !1 << (index % 64);
        for (word, four) in batches.as_chunks().0.iter().enumerate().skip(index / 64) {
            for bit in ones(meeting(simd, cuboid, four) & later) {
                neighbours.push(reaches[word * 64 + bit]);
            }
            later = !0;
        }
        if neighbours.len() > MOST_NEIGHBOURS {
            return None;
        }
        let listed = neighbours.get(NEIGHBOURS_IN_LANES..).unwrap_or_default();
        list_terms(cuboid, listed, &mut terms)?;
        neighbours.extend([NOTHING; NEIGHBOURS_IN_LANES]);
        let subsets = subsets(simd, &neighbours[..NEIGHBOURS_IN_LANES]);
        for (term, sign) in &terms {
            total += signed_volumes(simd, term, *sign, &subsets);
        }
    }
    Some(total.reduce_sum() as u64)
}

/// A bit for each of 64 cuboids, set if it meets this one.
#[inline(always)]
fn meeting<S: Simd>(simd: S, cuboid: &Reach, batches: &[Batch; 4]) -> u64 {
    let mut word = 0;
    for (number, batch) in batches.iter().enumerate() {
        let mut meets = i32x16::load_array_ref(simd, &batch[0]).simd_gt(-cuboid[3]);
        for way in 1..6 {
            meets &= i32x16::load_array_ref(simd, &batch[way]).simd_gt(-cuboid[(way + 3) % 6]);
        }
        word |= meets.to_bitmask() << (number * LANES);
    }
    word
}

/// Fills `terms` with the cuboid's overlap with each subset of the neighbours, where it has one,
/// and with the sign that it counts with.
#[inline(always)]
fn list_terms(cuboid: &Reach, neighbours: &[Reach], terms: &mut Vec<(Reach, i32)>) -> Option<()> {
    terms.clear();
    terms.push((*cuboid, 1));
    for neighbour in neighbours {
        for index in 0..terms.len() {
            let (term, sign) = terms[index];
            let overlap: Reach = from_fn(|way| term[way].min(neighbour[way]));
            if (0..3).fold(true, |all, axis| all & (overlap[axis] + overlap[axis + 3] > 0)) {
                terms.push((overlap, -sign));
            }
        }
        if terms.len() > MOST_TERMS {
            return None;
        }
    }
    Some(())
}

/// In lane `n`, the overlap of the neighbours that the bits of `n` pick out.
#[inline(always)]
fn subsets<S: Simd>(simd: S, neighbours: &[Reach]) -> [i32x16<S>; 6] {
    let mut subsets = [i32x16::splat(simd, i32::MAX); 6];
    for (bit, neighbour) in neighbours.iter().enumerate() {
        let picked = i32x16::from_fn(simd, |lane| (lane >> bit & 1) as i32).simd_eq(1);
        for (lanes, &far) in subsets.iter_mut().zip(neighbour) {
            *lanes = picked.select(lanes.min(far), *lanes);
        }
    }
    subsets
}

/// Numbers that add up to `sign` times what is left of a term outside the neighbours in the lanes.
#[inline(always)]
fn signed_volumes<S: Simd>(simd: S, term: &Reach, sign: i32, subsets: &[i32x16<S>; 6]) -> i64x8<S> {
    const SIGNS: [i32; LANES] = [1, -1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1, -1, -1, 1];
    let mut sides = [i32x16::splat(simd, 0); 3];
    for (axis, side) in sides.iter_mut().enumerate() {
        *side = side.max(subsets[axis].min(term[axis]) + subsets[axis + 3].min(term[axis + 3]));
    }
    let areas = sides[0].widening_mul(sides[1]);
    let depths = (sides[2] * (i32x16::load_array(simd, SIGNS) * sign)).widen();
    areas.0 * depths.0 + areas.1 * depths.1
}
