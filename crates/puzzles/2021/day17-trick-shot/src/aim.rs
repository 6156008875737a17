//! Which velocities put a probe in the target after a given step.
//!
//! Without a stall, a probe launched at `v` has gone `v + (v - 1) + …` after `n` steps, which is
//! `n × v - triangle(n - 1)`. Within the limit on coordinates, all of this fits 64 bits.

use common::Interval;

/// Every number up to `last`.
pub(crate) const fn up_to(last: i64) -> Interval {
    Interval::new(i64::MIN, last)
}

/// Every number from `first` on.
pub(crate) const fn at_least(first: i64) -> Interval {
    Interval::new(first, i64::MAX)
}

/// A rectangle of launch velocities.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shots {
    pub(crate) sideways: Interval,
    pub(crate) upward: Interval,
}

impl Shots {
    pub(crate) const NONE: Self = Self { sideways: Interval::EMPTY, upward: Interval::EMPTY };

    pub(crate) fn len(self) -> u128 {
        self.sideways.len() * self.upward.len()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            sideways: self.sideways.intersection(other.sideways),
            upward: self.upward.intersection(other.upward),
        }
    }
}

/// A target, ready to be aimed at.
pub(crate) struct Aim {
    x: Interval,
    pub(crate) y: Interval,
    /// The sideways velocities that stall in line with the target.
    pub(crate) stalling: Interval,
    /// A speed that carries a probe beyond every coordinate of the target. So within this many
    /// steps, any probe has stalled or is past the target.
    pub(crate) horizon: i64,
}

impl Aim {
    pub(crate) fn new(x: Interval, y: Interval) -> Self {
        let furthest = x.last.max(-x.first).max(y.last).max(-y.first);
        let stalling = Interval::new(speed_to_stall(x.first), -speed_to_stall(-x.last));
        Self { x, y, stalling, horizon: speed_to_stall(furthest + 1) }
    }

    /// The shots that are in the target after a step, among those with certain upward velocities.
    pub(crate) fn shots(&self, step: i64, among: Interval) -> Shots {
        let upward = self.upward(step).intersection(among);
        if upward.is_empty() {
            Shots::NONE
        } else {
            Shots { sideways: self.sideways(step), upward }
        }
    }

    /// The sideways velocities that are in line with the target after a step.
    pub(crate) fn sideways(&self, step: i64) -> Interval {
        let (reach, lost) = (triangle(step), triangle(step - 1));
        // The least velocity that is at `edge` or right of it, unless that one has stalled by now.
        let least =
            |edge: i64| (edge.abs() > reach).then(|| divide_up(edge + edge.signum() * lost, step));
        let low = least(self.x.first).unwrap_or(self.stalling.first);
        Interval::new(low, least(-self.x.last).map_or(self.stalling.last, |mirrored| -mirrored))
    }

    /// The upward velocities that are level with the target after a step, which may be below 0.
    pub(crate) fn upward(&self, step: i64) -> Interval {
        let (low, high) = (self.y.first + triangle(step - 1), self.y.last + triangle(step - 1));
        let (low, high) = if step > 0 { (low, high) } else { (-high, -low) };
        Interval::new(divide_up(low, step.abs()), high.div_euclid(step.abs()))
    }
}

/// `1 + 2 + … + n`: how far a probe launched at `n` goes before it stalls.
fn triangle(n: i64) -> i64 {
    n * (n + 1) / 2
}

/// The least sideways velocity that stalls at `edge` or right of it.
fn speed_to_stall(edge: i64) -> i64 {
    let fastest_within = |distance: i64| ((8 * distance + 1).isqrt() - 1) / 2;
    if edge > 0 { fastest_within(edge - 1) + 1 } else { -fastest_within(-edge) }
}

fn divide_up(number: i64, divisor: i64) -> i64 {
    (number + divisor - 1).div_euclid(divisor)
}
