//! Cuboids, and how they overlap.

use std::array::from_fn;

/// The cubes from `low` to `high` on each axis, both included. It is never empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cuboid {
    pub(crate) low: [i32; 3],
    pub(crate) high: [i32; 3],
}

impl Cuboid {
    pub(crate) fn meets(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }

    /// What it shares with a cuboid that it meets.
    pub(crate) fn overlap(&self, other: &Self) -> Self {
        let low = from_fn(|axis| self.low[axis].max(other.low[axis]));
        Self { low, high: from_fn(|axis| self.high[axis].min(other.high[axis])) }
    }

    /// Gives `keep` the pieces that lie outside a `hole`, which must meet this cuboid.
    pub(crate) fn carve(mut self, hole: &Self, mut keep: impl FnMut(Self)) {
        for axis in 0..3 {
            if self.low[axis] < hole.low[axis] {
                let mut below = self;
                below.high[axis] = hole.low[axis] - 1;
                keep(below);
                self.low[axis] = hole.low[axis];
            }
            if self.high[axis] > hole.high[axis] {
                let mut above = self;
                above.low[axis] = hole.high[axis] + 1;
                keep(above);
                self.high[axis] = hole.high[axis];
            }
        }
    }

    pub(crate) fn volume(&self) -> u128 {
        (0..3).map(|axis| u128::from(self.high[axis].abs_diff(self.low[axis])) + 1).product()
    }
}
