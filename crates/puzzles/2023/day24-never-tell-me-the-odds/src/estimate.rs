//! A floating-point filter, which counts crossings wherever rounding cannot matter.

use crate::{Area, Hailstone};

/// More than the error in any time that matters. Gaps and denominators are exact. A numerator is two
/// products below 2⁶², so it is off by at most 1024. Times in the area are below 2⁵¹, and each other
/// rounding moves them by less than one.
const DOUBT: f64 = 2048.0;

/// The hail, with an array for each field so that SIMD can take several stones at once.
pub(crate) struct Estimates([Vec<f64>; 6]);

impl Estimates {
    /// Every number that is converted is below 2⁵³, and so stays exact.
    pub(crate) fn new(hail: &[Hailstone], Area { least, most }: Area) -> Self {
        let mut fields: [Vec<f64>; 6] = std::array::from_fn(|_| Vec::with_capacity(hail.len()));
        for Hailstone { position, velocity } in hail {
            let (mut enters, mut leaves) = (0.0, f64::MAX);
            for (at, speed) in [(position.x, velocity.x), (position.y, velocity.y)] {
                if speed != 0 {
                    let [a, b] = [least, most].map(|edge| (edge - at) as f64 / speed as f64);
                    (enters, leaves) = (a.min(b).max(enters), a.max(b).min(leaves));
                } else if !(least..=most).contains(&at) {
                    leaves = f64::MIN;
                }
            }
            let [x, y, dx, dy] =
                [position.x, position.y, velocity.x, velocity.y].map(|it| it as f64);
            // Its time in the area is given by the middle, and half the length.
            let values = [x, y, dx, dy, enters.midpoint(leaves), (leaves - enters) / 2.0];
            for (field, value) in fields.iter_mut().zip(values) {
                field.push(value);
            }
        }
        Self(fields)
    }

    /// How many later paths this one crosses in the area, unless any is too close to call.
    #[inline(always)]
    pub(crate) fn crossings(&self, first: usize) -> Option<usize> {
        let later = self.0[0].len() - first;
        let [x, y, dx, dy, middle, half] = &self.0;
        let [x, y, dx] = [&x[first..][..later], &y[first..][..later], &dx[first..][..later]];
        let [dy, middle, half] =
            [&dy[first..][..later], &middle[first..][..later], &half[first..][..later]];
        let (mut surely, mut perhaps) = (0, 0);
        for other in 1..later {
            let (gap_x, gap_y) = (x[other] - x[0], y[other] - y[0]);
            // Parallel paths get times that are infinite or not numbers, and fail every test.
            let scale = 1.0 / (dx[0] * dy[other] - dy[0] * dx[other]);
            let spare = |own: usize, across: usize| {
                half[own] - ((gap_x * dy[across] - gap_y * dx[across]) * scale - middle[own]).abs()
            };
            let (a, b) = (spare(0, other), spare(other, 0));
            surely += usize::from((a > DOUBT) & (b > DOUBT));
            perhaps += usize::from((a > -DOUBT) & (b > -DOUBT));
        }
        (surely == perhaps).then_some(surely)
    }
}
