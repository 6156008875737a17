//! Cuboids of whole cubes.

use std::array::from_fn;
use std::fmt;

/// The cubes from `low` to `high` on each axis, both included. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cuboid {
    pub(crate) low: [i64; 3],
    pub(crate) high: [i64; 3],
}

impl Cuboid {
    /// The cuboid that reaches this far from the origin on every axis.
    pub(crate) const fn within(reach: i64) -> Self {
        Self { low: [-reach; 3], high: [reach; 3] }
    }

    /// Whether this reaches at least as far as `other` both ways along one axis.
    #[inline]
    pub(crate) fn spans(&self, other: &Self, axis: usize) -> bool {
        (self.low[axis] <= other.low[axis]) & (other.high[axis] <= self.high[axis])
    }

    #[inline]
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.spans(other, 0) & self.spans(other, 1) & self.spans(other, 2)
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        let on = |axis: usize| {
            (self.low[axis] <= other.high[axis]) & (other.low[axis] <= self.high[axis])
        };
        on(0) & on(1) & on(2)
    }

    #[inline]
    pub(crate) fn overlap(&self, other: &Self) -> Option<Self> {
        self.meets(other).then(|| Self {
            low: from_fn(|axis| self.low[axis].max(other.low[axis])),
            high: from_fn(|axis| self.high[axis].min(other.high[axis])),
        })
    }

    pub(crate) fn sides(&self) -> [u128; 3] {
        from_fn(|axis| length(self.low[axis], self.high[axis]))
    }
}

/// How many whole numbers there are from `low` to `high`.
pub(crate) fn length(low: i64, high: i64) -> u128 {
    u128::from(high.abs_diff(low)) + 1
}

impl fmt::Display for Cuboid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.low, self.high);
        write!(f, "x={x0}..{x1},y={y0}..{y1},z={z0}..{z1}")
    }
}
