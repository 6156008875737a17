//! Which velocities put a probe in the target after a given step.
//!
//! Without a stall, a probe launched at `v` has gone `v + (v - 1) + …` after `n` steps, which is
//! `n × v - triangle(n - 1)`. Within the limit on coordinates, all of this fits 64 bits.

use std::fmt;

/// The whole numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    const EMPTY: Self = Self::new(1, 0);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn up_to(high: i64) -> Self {
        Self::new(i64::MIN, high)
    }

    pub const fn at_least(low: i64) -> Self {
        Self::new(low, i64::MAX)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn len(self) -> u128 {
        if self.is_empty() { 0 } else { u128::from(self.high.abs_diff(self.low)) + 1 }
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// The numbers that are in both.
    pub fn meet(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}

/// A rectangle of launch velocities.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shots {
    pub sideways: Span,
    pub upward: Span,
}

impl Shots {
    pub const NONE: Self = Self { sideways: Span::EMPTY, upward: Span::EMPTY };

    pub fn len(self) -> u128 {
        self.sideways.len() * self.upward.len()
    }

    pub fn meet(self, other: Self) -> Self {
        Self {
            sideways: self.sideways.meet(other.sideways),
            upward: self.upward.meet(other.upward),
        }
    }
}

/// A target, ready to be aimed at.
pub(crate) struct Aim {
    x: Span,
    pub y: Span,
    /// The sideways velocities that stall in line with the target.
    pub stalling: Span,
    /// A speed that carries a probe beyond every coordinate of the target. So within this many
    /// steps, any probe has stalled or is past the target.
    pub horizon: i64,
}

impl Aim {
    pub fn new(x: Span, y: Span) -> Self {
        let furthest = x.high.max(-x.low).max(y.high).max(-y.low);
        let stalling = Span::new(speed_to_stall(x.low), -speed_to_stall(-x.high));
        Self { x, y, stalling, horizon: speed_to_stall(furthest + 1) }
    }

    /// The shots that are in the target after a step, among those with certain upward velocities.
    pub fn shots(&self, step: i64, among: Span) -> Shots {
        let upward = self.upward(step).meet(among);
        if upward.is_empty() {
            Shots::NONE
        } else {
            Shots { sideways: self.sideways(step), upward }
        }
    }

    /// The sideways velocities that are in line with the target after a step.
    pub fn sideways(&self, step: i64) -> Span {
        let (reach, lost) = (triangle(step), triangle(step - 1));
        // The least velocity that is at `edge` or right of it, unless that one has stalled by now.
        let least =
            |edge: i64| (edge.abs() > reach).then(|| divide_up(edge + edge.signum() * lost, step));
        let low = least(self.x.low).unwrap_or(self.stalling.low);
        Span::new(low, least(-self.x.high).map_or(self.stalling.high, |mirrored| -mirrored))
    }

    /// The upward velocities that are level with the target after a step, which may be below 0.
    pub fn upward(&self, step: i64) -> Span {
        let (low, high) = (self.y.low + triangle(step - 1), self.y.high + triangle(step - 1));
        let (low, high) = if step > 0 { (low, high) } else { (-high, -low) };
        Span::new(divide_up(low, step.abs()), high.div_euclid(step.abs()))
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
