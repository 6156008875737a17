//! The classic mistakes.

use common::prelude::*;

use crate::generate::target;
use crate::{Shots, Target, triangle};

const BELOW_100: &str = "only y velocities below 100 are tried";
const UP_TO_100: &str = "only y velocities up to 100 are tried";
const BRIEF: &str = "each shot is followed for only 100 steps";
const INSIDE: &str = "the edges of the target do not count as part of it";
const HALF_OPEN: &str = "the upper ends of the target's two ranges are left out";

/// A shot that is in the target after a step.
struct Hit {
    step: i64,
    x: i64,
    y: i64,
}

pub(crate) fn all() -> Vec<Mistake<Target>> {
    vec![
        Mistake::in_one(BELOW_100, |it| peak(it, |hit| hit.y < 100)),
        Mistake::in_two(BELOW_100, |it| count(it, |hit| hit.y < 100)),
        Mistake::in_one(UP_TO_100, |it| peak(it, |hit| hit.y <= 100)),
        Mistake::in_two("only y velocities from -100 to 99 are tried", |it| {
            count(it, |hit| (-100..100).contains(&hit.y))
        }),
        Mistake::in_one(BRIEF, |it| peak(it, |hit| hit.step <= 100)),
        Mistake::in_two(BRIEF, |it| count(it, |hit| hit.step <= 100)),
        Mistake::in_one("the y velocity is given, and not the height that it reaches", |it| {
            Ok(it.highest()?.upward.last.into())
        }),
        Mistake::in_one(
            "the highest shot is aimed at the target's top edge, not its bottom",
            |it| Ok(triangle(-it.y.last - 1).into()),
        ),
        Mistake::in_one(
            "the y velocity is as large as the target is deep, which overshoots",
            |it| Ok(triangle(-it.y.first).into()),
        ),
        Mistake::in_one(INSIDE, |it| trimmed(it, 1).part_one()),
        Mistake::in_two(INSIDE, |it| trimmed(it, 1).part_two()),
        Mistake::in_two(HALF_OPEN, |it| trimmed(it, 0).part_two()),
        Mistake::in_two("no shot is aimed downwards", |it| count(it, |hit| hit.y >= 0)),
        Mistake::in_two("only shots that are aimed upwards are tried", |it| {
            count(it, |hit| hit.y > 0)
        }),
        Mistake::in_two("the x velocities stop one short of the target's far edge", |it| {
            count(it, |hit| hit.x < it.x.last)
        }),
        Mistake::in_two("the slowest x velocity that reaches the target is not tried", |it| {
            count(it, |hit| triangle(hit.x - 1) >= it.x.first)
        }),
        Mistake::in_two("the y velocities stop one short of the target's bottom edge", |it| {
            count(it, |hit| hit.y > it.y.first)
        }),
        Mistake::in_two("the shots that hit on their very first step are missed", |it| {
            count(it, |hit| hit.step > 1)
        }),
        Mistake::in_two("a shot counts once for every step that it is in the target", |it| {
            Ok(hits(it)?.len().into())
        }),
        Mistake::choice(Part::One, "you find a shot that hits, but miss a higher one", |it| {
            Ok(hits(it)?.iter().map(|hit| triangle(hit.y.max(0)).unsigned_abs().into()).collect())
        }),
    ]
}

fn hits(target: &Target) -> Result<Vec<Hit>> {
    let mut budget = Budget::new(2_000_000, || anyhow!("there are too many hits"));
    let mut hits = Vec::new();
    for &Shots { step, sideways, upward } in target.hits_by_step()? {
        budget.spend((sideways.len() * upward.len()).try_into()?)?;
        for y in upward.first..=upward.last {
            hits.extend((sideways.first..=sideways.last).map(|x| Hit { step, x, y }));
        }
    }
    Ok(hits)
}

fn peak(target: &Target, is_found: fn(&Hit) -> bool) -> Result<Answer> {
    let highest = hits(target)?.into_iter().filter(is_found).map(|hit| hit.y).max();
    Ok(triangle(highest.context("no shot hits")?.max(0)).into())
}

fn count(target: &Target, is_found: impl Fn(&Hit) -> bool) -> Result<Answer> {
    let found = hits(target)?.into_iter().filter(is_found).map(|hit| (hit.x, hit.y));
    Ok(found.collect::<FastSet<_>>().len().into())
}

/// The target without its upper ends, and with its lower ends raised by `rise`.
fn trimmed(&Target { x, y, .. }: &Target, rise: i64) -> Target {
    target([x.first + rise, x.last - 1, y.first + rise, y.last - 1])
}
