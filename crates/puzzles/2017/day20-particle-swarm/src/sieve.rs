//! Ruling out pairs of particles that cannot meet, with a vector lane for each pair.
//!
//! Only the lowest 16 bits of a determinant are worked out. If those are not 0, nor is the whole. A few
//! pairs in 100,000 pass by chance, and are ruled out later by the exact test.

use std::array::from_fn;

use common::simd::prelude::*;
use common::simd::{dispatch, level};

use crate::Particle;

/// The most lanes that a vector has.
const MAX_LANES: usize = 32;

/// The lowest 16 bits of the particles' numbers, as a structure of arrays.
pub(crate) struct Sieve {
    /// For the position, the velocity and the acceleration on each axis, the values of all particles.
    /// Padding lets a whole vector be read from any particle on.
    columns: [[Vec<u16>; 3]; 3],
}

impl Sieve {
    pub(crate) fn new(particles: &[Particle]) -> Self {
        let column = |kind: usize, axis: usize| {
            let number =
                |it: &Particle| [it.position, it.velocity, it.acceleration][kind].axes()[axis];
            particles.iter().map(|it| number(it) as u16).chain([0; MAX_LANES]).collect()
        };
        Self { columns: from_fn(|kind| from_fn(|axis| column(kind, axis))) }
    }

    /// The particles before this one that might meet it.
    pub(crate) fn candidates(&self, particle: usize) -> Vec<usize> {
        dispatch!(level(), simd => self.sift(simd, particle))
    }

    #[inline(always)]
    fn sift<S: Simd>(&self, simd: S, particle: usize) -> Vec<usize> {
        let mut candidates = Vec::new();
        for first in (0..particle).step_by(S::u16s::LEN) {
            let [px, py, pz] = gaps(simd, &self.columns[0], first, particle);
            let [vx, vy, vz] = gaps(simd, &self.columns[1], first, particle);
            let [ax, ay, az] = gaps(simd, &self.columns[2], first, particle);
            let determinant =
                px * (vy * az - vz * ay) + py * (vz * ax - vx * az) + pz * (vx * ay - vy * ax);
            let mut lanes = determinant.simd_eq(0).to_bitmask();
            while lanes != 0 {
                candidates.push(first + lanes.trailing_zeros() as usize);
                lanes &= lanes - 1;
            }
        }
        candidates.retain(|&other| other < particle);
        candidates
    }
}

/// On each axis, the values of the particles from `first` on, less that of `particle`.
#[inline(always)]
fn gaps<S: Simd>(simd: S, axes: &[Vec<u16>; 3], first: usize, particle: usize) -> [S::u16s; 3] {
    let mut gaps = [S::u16s::splat(simd, 0); 3];
    for (gap, values) in gaps.iter_mut().zip(axes) {
        *gap = S::u16s::from_slice(simd, &values[first..first + S::u16s::LEN]) - values[particle];
    }
    gaps
}
