//! The classic mistakes.

use common::prelude::*;

use crate::{MARKS, START, Safe, Sweep, lap};

pub(crate) fn all() -> Vec<Mistake<Safe>> {
    vec![
        Mistake::in_one("the dial wraps round at most once in a rotation", |safe| {
            Ok(stops(safe, START, |dial| dial - MARKS * lap(dial).signum()))
        }),
        Mistake::in_one("the dial starts at 0, and not at 50", |safe| {
            Ok(stops(safe, 0, |dial| dial % MARKS))
        }),
        Mistake::in_one("the dial wraps round after 99 marks, and not 100", |safe| {
            Ok(stops(safe, START, |dial| dial % (MARKS - 1)))
        }),
        Mistake::in_two("a long rotation counts only once, however many laps it makes", |safe| {
            Ok(total(safe, |sweep| sweep.clicks_on_zero().min(1)))
        }),
        Mistake::in_two("the whole laps of a long rotation are not counted", |safe| {
            Ok(total(safe, |sweep| sweep.clicks_on_zero() - laps(sweep)))
        }),
        Mistake::in_two("you count the clicks between 99 and 0, and not those onto 0", |safe| {
            Ok(total(safe, wraps))
        }),
        Mistake::in_two(
            "you count the clicks between 99 and 0, and leave out whole laps",
            |safe| Ok(total(safe, |sweep| wraps(sweep) - laps(sweep))),
        ),
        Mistake::in_two("you add the stops on 0 to the clicks between 99 and 0", |safe| {
            Ok(total(safe, |sweep| wraps(sweep) + u64::from(sweep.ends_on_zero())))
        }),
        Mistake::in_two("turning left from 0 counts as passing it", |safe| {
            Ok(total(safe, |it| it.clicks_on_zero() + u64::from(it.from == 0 && it.to < 0)))
        }),
        Mistake::in_two("a right turn that ends on 0 counts as both a pass and a stop", |safe| {
            Ok(total(safe, |it| it.clicks_on_zero() + u64::from(it.to > 0 && it.ends_on_zero())))
        }),
        Mistake::in_two(
            "a left turn that passes 0 and then ends on it counts one too few",
            |safe| {
                Ok(total(safe, |it| {
                    it.clicks_on_zero() - u64::from(it.to < 0 && it.ends_on_zero())
                }))
            },
        ),
        Mistake::in_two("you count whole laps and stops on 0, but no other passes", |safe| {
            Ok(total(safe, |sweep| laps(sweep) + u64::from(sweep.ends_on_zero())))
        }),
    ]
}

fn stops(safe: &Safe, mut dial: i64, wrap: fn(i64) -> i64) -> Answer {
    let mut stops = 0_u64;
    for clicks in &safe.rotations {
        dial = wrap(dial + clicks);
        stops += u64::from(dial == 0);
    }
    stops.into()
}

/// Adds up a count over the rotations, each of which is given as starting from 0 to 99.
fn total(safe: &Safe, count: fn(Sweep) -> u64) -> Answer {
    let on_dial = |Sweep { from, to }| {
        let shift = lap(from) * MARKS;
        Sweep { from: from - shift, to: to - shift }
    };
    safe.sweeps().map(on_dial).map(count).sum::<u64>().into()
}

fn laps(sweep: Sweep) -> u64 {
    lap((sweep.to - sweep.from).abs()).unsigned_abs()
}

fn wraps(sweep: Sweep) -> u64 {
    lap(sweep.from).abs_diff(lap(sweep.to))
}
