//! A droplet of any width, as a sorted list of its cubes.
//!
//! Along a row, which is one x and y, the air comes in *stretches*. Those at the two ends of the row
//! are outside, and each of the others is named after the cube that ends it:
//!
//! ```text
//! row        . . # . . . # # . # . .
//! stretch    out   1 1 1     3   out      (the cubes are 0 to 3)
//! ```
//!
//! Stretches that touch are joined by **union-find**. Where two in neighbouring rows touch, one of
//! them starts beside the other, so only the cell just after each cube has to be looked at.

use common::UnionFind;
use common::prelude::*;

/// The cubes in order of x, then y, then z, with no repeats.
pub(crate) struct Cubes(Vec<[i64; 3]>);

/// The place of the cube that ends a stretch of air.
type Stretch = usize;

/// The first cube ends only air that is outside, so its place can stand for all such air.
const OUTSIDE: Stretch = 0;

impl Cubes {
    pub(crate) fn new(cubes: &[[i64; 3]]) -> Self {
        let mut cubes = cubes.to_vec();
        cubes.sort_unstable();
        cubes.dedup();
        Self(cubes)
    }

    /// How many faces touch air.
    pub(crate) fn surface(&self) -> usize {
        self.air_at_faces().count()
    }

    /// How many faces touch air that is joined to the outside.
    pub(crate) fn outer_surface(&self) -> usize {
        let mut air = UnionFind::new(self.0.len());
        for &[x, y, z] in &self.0 {
            let after = Vec3::new(x, y, z + 1);
            let Some(own) = self.stretch_at(after) else { continue };
            for other in self.stretches_beside(after) {
                air.join(own, other);
            }
        }
        let outside = air.root(OUTSIDE);
        self.air_at_faces().filter(|&stretch| air.root(stretch) == outside).count()
    }

    fn air_at_faces(&self) -> impl Iterator<Item = Stretch> {
        self.0.iter().flat_map(|&cube| self.stretches_beside(cube.into()))
    }

    fn stretches_beside(&self, cell: Vec3) -> impl Iterator<Item = Stretch> {
        cell.neighbours().into_iter().filter_map(|next| self.stretch_at(next))
    }

    /// The stretch that a cell is in, by binary search, unless the cell is lava.
    fn stretch_at(&self, cell: Vec3) -> Option<Stretch> {
        let next = self.0.binary_search(&cell.axes()).err()?;
        let is_in_row = |place| {
            self.0.get(place).is_some_and(|&[x, y, _]: &[i64; 3]| (x, y) == (cell.x, cell.y))
        };
        let is_between_cubes = next > 0 && is_in_row(next - 1) && is_in_row(next);
        Some(if is_between_cubes { next } else { OUTSIDE })
    }
}
