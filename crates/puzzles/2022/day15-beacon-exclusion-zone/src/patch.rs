//! Rectangles that are upright in `u` and `v`, and so are turned by 45° on the map.

use common::Interval;
use common::prelude::*;

/// The places whose `x + y` is in `u` and whose `x - y` is in `v`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    u: Interval,
    v: Interval,
}

impl Patch {
    /// The diamond within a Manhattan distance of a place.
    pub fn around(Vec2 { x, y }: Vec2, range: i64) -> Self {
        let near = |middle| Interval::new(middle - range, middle + range);
        Self { u: near(x + y), v: near(x - y) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.u.overlaps(other.u) & self.v.overlaps(other.v)
    }

    /// What is left on each side of a patch that overlaps this one. Some pieces may be empty.
    pub fn without(self, hole: Self) -> [Self; 4] {
        let Self { u, v } = self;
        let middle = u.intersection(hole.u);
        [
            Self { u: Interval::new(u.first, hole.u.first - 1), v },
            Self { u: Interval::new(hole.u.last + 1, u.last), v },
            Self { u: middle, v: Interval::new(v.first, hole.v.first - 1) },
            Self { u: middle, v: Interval::new(hole.v.last + 1, v.last) },
        ]
    }

    /// Its places in the search area, from the left.
    pub fn places(self, bound: i64) -> impl Iterator<Item = Vec2> {
        let Interval { first, last } = self.columns(bound);
        (first..=last).flat_map(move |x| {
            let rows = self.rows(x, bound);
            (rows.first..=rows.last).map(move |y| Vec2::new(x, y))
        })
    }

    /// The rows of the search area that it has in column `x`.
    pub fn rows(self, x: i64, bound: i64) -> Interval {
        let Self { u, v } = self;
        Interval::new(
            (u.first - x).max(x - v.last).max(0),
            (u.last - x).min(x - v.first).min(bound),
        )
    }

    /// The columns of the search area in which it has some [rows](Self::rows). A column has some
    /// if each of the three lower limits on `y` is at most each of the three upper limits. Solving
    /// those inequalities for `x` is called Fourier–Motzkin elimination.
    pub fn columns(self, bound: i64) -> Interval {
        let Self { u, v } = self;
        if u.is_empty() || v.is_empty() {
            return Interval::EMPTY;
        }
        let first = (u.first + v.first + 1).div_euclid(2).max(u.first - bound).max(v.first);
        let last = (u.last + v.last).div_euclid(2).min(v.last + bound).min(u.last);
        Interval::new(first.max(0), last.min(bound))
    }
}
