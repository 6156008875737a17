//! # Trick Shot
//!
//! A probe leaves the origin with a whole-number velocity. Each step, drag slows it sideways until
//! it stalls, and gravity pulls it down. A shot hits if some step ends inside the target. Part one
//! asks how high a hit can fly, and part two how many velocities hit.
//!
//! The [`plain`] solution fires every plausible shot and follows it. Here no shot is fired at all.
//!
//! **Count by steps.** The two axes are independent, and on each a faster probe is further along.
//! So the velocities that are in the target after a given step form a rectangle, whose sides take
//! a division each. A probe that stays for several steps is in several rectangles in a row, and is
//! counted once by leaving out what each rectangle shares with the one before. Only a target above
//! the launcher can be left and entered again, and those second visits are subtracted.
//!
//! **Mirror the long flights.** A *lob* is a shot aimed so high that, by the time it comes down,
//! every probe has stalled or is past the target. Its flight is symmetric: it is as high some steps
//! before it returns to the launcher's level as it was that many steps after the launch, and from
//! there it falls as if time ran back past the launch. The first few steps, forwards or backwards,
//! therefore find every lob, however long it flies.
//!
//! Either way the number of steps looked at grows with the square root of the target's distance.
//!
//! ## House rules
//!
//! The target may lie anywhere. The launch itself is not a step, but its height of 0 counts as
//! reached. If probes can stall in line with a target that is level with the launcher, every lob
//! hits, and neither part has an answer.
//!
//! No coordinate may be further from 0 than [`FURTHEST`].
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/17), by Eric Wastl.

mod aim;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use aim::{Aim, Shots, at_least, up_to};
use common::Interval;
use common::parse::{self, Parsed, checked, integer};
use common::prelude::*;

/// The largest coordinate, of either sign. Official ones are a few hundred.
pub const FURTHEST: i64 = 1_000_000_000_000;

/// The area that the probe must hit.
#[derive(Clone, Debug)]
pub struct Target {
    x: Interval,
    y: Interval,
    hits: Shared<Option<Hits>>,
}

/// Some of the velocities that hit.
#[derive(Clone, Copy, Debug, Default)]
struct Hits {
    count: u128,
    /// The velocity, sideways and upwards, of one that is aimed highest.
    highest: Option<(i64, i64)>,
}

impl Puzzle for Target {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 17;
    const NAME: &str = "trick-shot";
    const TITLE: &str = "Trick Shot";
    const SUMMARY: &str = "Find the highest shot that hits a target, and count all that do";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("45").part_two("112")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (x, y) = parse::all(input, (range.after("target area: x="), range.after(", y=")))?;
        Ok(Self::new(x, y))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.hits()?.peak().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.hits()?.count.into())
    }
}

impl Target {
    fn new(x: Interval, y: Interval) -> Self {
        Self { x, y, hits: Shared::default() }
    }

    fn hits(&self) -> Result<Hits> {
        let hits = self.hits.get_or_init(|| {
            let aim = Aim::new(self.x, self.y);
            let is_endless = !aim.stalling.is_empty() && self.y.contains(0);
            (!is_endless).then(|| low_shots(&aim).and(lobs(&aim)))
        });
        hits.context("infinitely many shots hit, and there is no highest among them")
    }
}

/// The hits that are not lobs.
fn low_shots(aim: &Aim) -> Hits {
    let low = up_to(aim.horizon);
    // The highest of them is back at the launcher's level after twice the horizon, and one step.
    let mut hits = Hits::among((1..=3 * aim.horizon + 1).map(|step| aim.shots(step, low)));
    if aim.y.last <= 0 {
        return hits;
    }

    for step in 1..=aim.horizon {
        // These are inside after this step and above after the next. As the flight is symmetric,
        // each is level with the target again on the mirror image of this step.
        let leaving = aim
            .upward(step)
            .intersection(Interval::new(aim.upward(step + 1).last + 1, aim.horizon));
        for upward in leaving.first.max(step + 1)..=leaving.last {
            hits.count -=
                aim.sideways(step).intersection(aim.sideways(2 * upward + 1 - step)).len();
        }
    }
    hits
}

/// The hits that are aimed above the horizon.
fn lobs(aim: &Aim) -> Hits {
    let high = at_least(aim.horizon + 1);
    let steps = 1..=aim.horizon;

    // A probe that stalls in line with the target hits if it is ever level with it.
    let direction = if aim.y.last < 0 { -1 } else { 1 };
    let dropping = Hits::among(steps.clone().map(|step| Shots {
        sideways: aim.stalling,
        upward: aim.upward(direction * step).intersection(high),
    }));

    if aim.y.last <= 0 {
        return dropping;
    }

    // Any other probe can hit only on its way up. It is too fast to stall there, to the left or
    // to the right.
    let [left, right] =
        [up_to(aim.stalling.first - 1), at_least(aim.stalling.last + 1)].map(|too_fast| {
            Hits::among(steps.clone().map(|step| {
                let shots = aim.shots(step, high);
                Shots { sideways: shots.sideways.intersection(too_fast), ..shots }
            }))
        });
    dropping.and(left).and(right)
}

impl Hits {
    /// The velocities in a sequence of rectangles, counted once for each unbroken run of them.
    fn among(rectangles: impl Iterator<Item = Shots>) -> Self {
        let (mut hits, mut before) = (Self::default(), Shots::NONE);
        for shots in rectangles {
            if shots.len() > 0 {
                let count = shots.len() - shots.intersection(before).len();
                hits = hits
                    .and(Self { count, highest: Some((shots.sideways.first, shots.upward.last)) });
            }
            before = shots;
        }
        hits
    }

    fn and(self, other: Self) -> Self {
        let highest =
            std::cmp::max_by_key(self.highest, other.highest, |shot| shot.map(|(_, up)| up));
        Self { count: self.count + other.count, highest }
    }

    /// The greatest height that any of them reaches.
    fn peak(self) -> i128 {
        let upward = i128::from(self.highest.map_or(0, |(_, upward)| upward.max(0)));
        upward * (upward + 1) / 2
    }
}

fn range(input: &[u8]) -> Parsed<'_, Interval> {
    let coordinate = || {
        let rule = "a coordinate is past the limit of 1000000000000 either way";
        checked(integer, rule, |number| (-FURTHEST..=FURTHEST).contains(number))
    };
    let ends = (coordinate(), coordinate().after(".."));
    let span = ends.map(|(low, high)| Interval::new(low, high));
    checked(span, "a range starts with its lower end", |span| !span.is_empty())(input)
}
