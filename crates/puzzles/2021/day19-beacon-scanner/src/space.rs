//! The 24 rotations, and poses.
//!
//! Beacons are read in 32 bits and a chain of scanners is far shorter than 2^28, so nothing
//! overflows.

use std::fmt;

use common::Vec3;

/// The lengths of a step's three sides, shortest first. No rotation changes them.
#[inline]
pub(crate) fn shape(step: Vec3) -> Vec3 {
    let Vec3 { x, y, z } = step.map(i64::abs);
    let (shortest, longest) = (x.min(y).min(z), x.max(y).max(z));
    Vec3::new(shortest, x + y + z - shortest - longest, longest)
}

/// Whether a scanner sees a beacon that is this far from it.
pub(crate) fn is_in_range(step: Vec3) -> bool {
    shape(step).z <= crate::RANGE
}

/// A way to face. Axis `i` of a turned vector is axis `axes[i]` of the original times `signs[i]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rotation {
    axes: [u8; 3],
    signs: [i8; 3],
}

/// All 24, in a row for each order of the axes. The last three orders are mirror images by
/// themselves.
pub(crate) static ROTATIONS: [[Rotation; 4]; 6] = [
    Rotation::with_order([0, 1, 2], 1),
    Rotation::with_order([1, 2, 0], 1),
    Rotation::with_order([2, 0, 1], 1),
    Rotation::with_order([0, 2, 1], -1),
    Rotation::with_order([1, 0, 2], -1),
    Rotation::with_order([2, 1, 0], -1),
];

impl Rotation {
    /// Two signs are free, and the third is whichever avoids a mirror image.
    const fn with_order(axes: [u8; 3], hand: i8) -> [Self; 4] {
        [
            Self { axes, signs: [1, 1, hand] },
            Self { axes, signs: [1, -1, -hand] },
            Self { axes, signs: [-1, 1, -hand] },
            Self { axes, signs: [-1, -1, hand] },
        ]
    }

    #[inline]
    pub(crate) fn turn(self, vector: Vec3) -> Vec3 {
        let axis = |i: usize| vector.axes()[self.axes[i] as usize] * i64::from(self.signs[i]);
        Vec3 { x: axis(0), y: axis(1), z: axis(2) }
    }

    /// The rotation that does `first`, and then this one.
    fn after(self, first: Self) -> Self {
        Self {
            axes: self.axes.map(|axis| first.axes[axis as usize]),
            signs: std::array::from_fn(|i| self.signs[i] * first.signs[self.axes[i] as usize]),
        }
    }

    fn inverse(self) -> Self {
        let mut inverse = self;
        for (i, axis) in self.axes.map(usize::from).into_iter().enumerate() {
            (inverse.axes[axis], inverse.signs[axis]) = (i as u8, self.signs[i]);
        }
        inverse
    }
}

/// What `x,y,z` turns into, such as `-y,x,z`.
impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = [0, 1, 2].map(|i| {
            let names = if self.signs[i] < 0 { ["-x", "-y", "-z"] } else { ["x", "y", "z"] };
            names[self.axes[i] as usize]
        });
        write!(f, "{x},{y},{z}")
    }
}

/// Where a scanner is and how it faces, from some point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pose {
    pub(crate) rotation: Rotation,
    pub(crate) position: Vec3,
}

impl Pose {
    /// A scanner from its own point of view.
    pub(crate) const OWN: Self =
        Self { rotation: Rotation { axes: [0, 1, 2], signs: [1; 3] }, position: Vec3::ZERO };

    /// Where a beacon is that the scanner lists.
    #[inline]
    pub(crate) fn locate(self, beacon: Vec3) -> Vec3 {
        self.position + self.rotation.turn(beacon)
    }

    /// The pose of a scanner that this one sees in the pose `next`.
    pub(crate) fn then(self, next: Self) -> Self {
        Self { rotation: self.rotation.after(next.rotation), position: self.locate(next.position) }
    }

    /// The pose of the point of view, as the scanner sees it.
    pub(crate) fn inverse(self) -> Self {
        let rotation = self.rotation.inverse();
        Self { rotation, position: rotation.turn(-self.position) }
    }
}
