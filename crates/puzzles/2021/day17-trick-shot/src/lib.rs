//! # Trick Shot
//!
//! A probe leaves the origin with a whole-number velocity. Each step, drag slows it sideways until
//! it stalls, and gravity pulls it down. A shot hits if some step ends inside the target. Part one
//! asks how high a hit can fly, and part two how many velocities hit.
//!
//! The [`plain`] solution fires every plausible shot and follows it. Here no shot is fired at all.
//!
//! The two axes are independent. After `n` steps a probe launched at `v` has gone `v + (v - 1) +
//! …`, which is `n × v` less a [triangular number], unless it has stalled. So on each axis a
//! division gives the range of velocities that are in the target after that step. Here the target
//! is `x=5..7, y=-4..-1`:
//!
//! ```text
//! step   x velocity   y velocity   shots   new
//!    1   5..7         -4..-1          12    12
//!    2   3..4         -1..0            4     4
//!    3   3            0                1     0
//!    4   3            1                1     1
//!    5   3            none             0     0
//!    6   3            2                1     1
//!    7   3            none             0     0
//!    8   3            3                1     1
//! ```
//!
//! That makes 19 hits, because a probe that is in the target twice counts only once. For each y
//! velocity we remember the x velocities that hit on its latest step, and leave those out of its
//! next one. No earlier step matters, since a probe that has left the target sideways never
//! returns.
//!
//! A probe that is fired upwards at `v` peaks at `1 + 2 + … + v`. It comes back to the launcher's
//! level, and its next step takes it `v + 1` below that. So no shot faster than the target is deep
//! can hit, and that bounds the steps to look at.
//!
//! ## House rules
//!
//! The target may lie anywhere. The launch itself is not a step, but its height of 0 counts as
//! reached. If probes can stall in line with a target that is level with the launcher, shots of
//! every height hit, and neither part has an answer.
//!
//! No coordinate may be further from 0 than [`MAX_DISTANCE`].
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/17), by Eric Wastl.
//!
//! [triangular number]: https://en.wikipedia.org/wiki/Triangular_number

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Interval;
use common::parse::{self, Parsed, checked, integer_in};
use common::prelude::*;

/// The largest coordinate, of either sign. Official ones are a few hundred.
pub const MAX_DISTANCE: i64 = 1_000_000;

/// The area that the probe must hit.
#[derive(Clone, Debug)]
pub struct Target {
    x: Interval,
    y: Interval,
    hits: Shared<Vec<Shots>>,
}

impl Puzzle for Target {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 17;
    const NAME: &str = "trick-shot";
    const TITLE: &str = "Trick Shot";
    const SUMMARY: &str = "Find the highest shot that hits a target";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("45").part_two("112")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (x, y) = parse::all(input, (range.after("target area: x="), range.after(", y=")))?;
        Ok(Self { x, y, hits: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(triangle(self.highest()?.upward.last.max(0)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        // For each y velocity, from the lowest that can hit, the x velocities of its latest hits.
        let lowest = self.y.first.min(0);
        let mut latest = vec![Interval::EMPTY; (self.highest()?.upward.last - lowest + 1) as usize];
        let mut hits = 0;
        for &Shots { sideways, upward, .. } in self.hits_by_step()? {
            for velocity in upward.first..=upward.last {
                let before = std::mem::replace(&mut latest[(velocity - lowest) as usize], sideways);
                hits += sideways.len() - sideways.intersection(before).len();
            }
        }
        Ok(hits.into())
    }
}

/// The velocities that are in the target after a step: any x velocity with any y velocity.
#[derive(Clone, Copy, Debug)]
struct Shots {
    step: i64,
    sideways: Interval,
    upward: Interval,
}

impl Target {
    /// The shots of each step that has any.
    fn hits_by_step(&self) -> Result<&[Shots]> {
        let is_endless = self.y.contains(0) && !self.stalling().is_empty();
        ensure!(!is_endless, "infinitely many shots hit, and there is no highest among them");
        // A level target is only hit by probes that have moved sideways on every step.
        let reach = if self.y.contains(0) { self.x } else { self.y };
        let last_step = 2 * reach.last.max(-reach.first);
        Ok(self.hits.get_or_init(|| (1..=last_step).filter_map(|step| self.shots(step)).collect()))
    }

    fn shots(&self, step: i64) -> Option<Shots> {
        let (low, high) = (self.y.first + triangle(step - 1), self.y.last + triangle(step - 1));
        let upward = Interval::new(divide_up(low, step), high.div_euclid(step));
        let sideways = (!upward.is_empty()).then(|| self.sideways(step))?;
        (!sideways.is_empty()).then_some(Shots { step, sideways, upward })
    }

    /// The step with the highest y velocity that hits.
    fn highest(&self) -> Result<&Shots> {
        self.hits_by_step()?.iter().max_by_key(|shots| shots.upward.last).context("no shot hits")
    }

    /// The x velocities that are in line with the target after a step.
    fn sideways(&self, step: i64) -> Interval {
        Interval::new(least_to_reach(self.x.first, step), -least_to_reach(-self.x.last, step))
    }

    /// The x velocities that stall in line with the target, as all have done after enough steps.
    fn stalling(&self) -> Interval {
        self.sideways(MAX_DISTANCE)
    }
}

/// The least x velocity that is at `edge`, or right of it, after a step.
fn least_to_reach(edge: i64, step: i64) -> i64 {
    // Such a probe is still moving, unless the edge is so near that it has stalled.
    if edge.abs() > triangle(step) {
        return divide_up(edge + edge.signum() * triangle(step - 1), step);
    }
    let fastest_within = |distance: i64| ((8 * distance + 1).isqrt() - 1) / 2;
    if edge > 0 { fastest_within(edge - 1) + 1 } else { -fastest_within(-edge) }
}

/// `1 + 2 + … + n`: how far a probe launched at `n` goes before it stalls, or starts to fall.
fn triangle(n: i64) -> i64 {
    n * (n + 1) / 2
}

fn divide_up(number: i64, divisor: i64) -> i64 {
    (number + divisor - 1).div_euclid(divisor)
}

fn range(input: &[u8]) -> Parsed<'_, Interval> {
    let coordinate =
        || integer_in(-MAX_DISTANCE..=MAX_DISTANCE, "a coordinate is past the limit of a million");
    let span = (coordinate(), coordinate().after("..")).map(|(low, high)| Interval::new(low, high));
    checked(span, "a range starts with its lower end", |span| !span.is_empty())(input)
}
