//! The classic mistakes.

use common::prelude::*;

use crate::rock::Rock;
use crate::{Area, Crossing, Hailstone, Storm};

const ONE_TIME: &str = "only one hailstone of each pair is checked for having passed the crossing";
const ONE_AXIS: &str = "only one of a crossing's x and y is compared with the test area";

pub(crate) fn all() -> Vec<Mistake<Storm>> {
    vec![
        Mistake::in_one("the test area is still that of the example", |storm| {
            Storm { area: Area { least: 7, most: 27 }, ..storm.clone() }.part_one()
        }),
        Mistake::in_one("crossings in the past count too", |storm| Ok(at_times(storm, |_| true))),
        Mistake::in_one(ONE_TIME, |storm| Ok(at_times(storm, |[first, _]| first >= 0))),
        Mistake::in_one(ONE_TIME, |storm| Ok(at_times(storm, |[_, second]| second >= 0))),
        Mistake::in_one("a crossing is left out only if it is in the past of both", |storm| {
            Ok(at_times(storm, |[first, second]| first >= 0 || second >= 0))
        }),
        Mistake::in_one("crossings outside the test area count too", |storm| {
            Ok(count(storm, |crossing, _| crossing.is_ahead()).into())
        }),
        Mistake::in_one(ONE_AXIS, |storm| Ok(on_axis(storm, |it| Vec3::new(it.x, it.x, 0)))),
        Mistake::in_one(ONE_AXIS, |storm| Ok(on_axis(storm, |it| Vec3::new(it.y, it.y, 0)))),
        Mistake::in_two("the rock's z is left out of the sum", |storm| {
            Ok(Rock::aim(&storm.hail)?.position[..2].iter().sum::<i128>().into())
        }),
    ]
}

/// How many pairs pass a test, which is given their crossing and the first of the two.
fn count(storm: &Storm, test: impl Fn(Crossing, &Hailstone) -> bool) -> usize {
    let with_later = |(index, a): (usize, &Hailstone)| {
        storm.hail[index + 1..].iter().filter(|b| test(Crossing::of(a, b), a)).count()
    };
    storm.hail.iter().enumerate().map(with_later).sum()
}

/// Part one, with this test of the signs of the two times.
fn at_times(storm: &Storm, test: fn([i64; 2]) -> bool) -> Answer {
    let counts = |it: Crossing, first: &Hailstone| {
        it.denominator > 0 && test(it.times) && it.is_inside(first, storm.area)
    };
    count(storm, counts).into()
}

/// Part one, if `copy` puts one axis in place of both for the test of the area.
fn on_axis(storm: &Storm, copy: fn(Vec3) -> Vec3) -> Answer {
    let counts = |it: Crossing, first: &Hailstone| {
        let first = Hailstone { position: copy(first.position), velocity: copy(first.velocity) };
        it.is_ahead() && it.is_inside(&first, storm.area)
    };
    count(storm, counts).into()
}
