//! The classic mistakes.

use common::prelude::*;

use crate::rock::Rock;
use crate::{Area, Crossing, Hailstone, Storm};

const ONE_TIME: &str = "only one hailstone of each pair is checked for having passed the crossing";
const ONE_AXIS: &str = "only one of a crossing's x and y is compared with the test area";
const ROUNDED: &str =
    "you find a crossing from two points on each path, and floating point rounds the products";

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
        Mistake::in_one("the products that give a crossing overflow 64 bits", |storm| {
            Ok(by_formula(storm, in_64_bits, |[x, _]| x))
        }),
        Mistake::in_one(
            "the products that give a crossing overflow 64 bits, and past crossings count too",
            |storm| Ok(by_formula(storm, in_64_bits, |_| true)),
        ),
        Mistake::in_one(ROUNDED, |storm| Ok(by_formula(storm, in_floats, |[x, _]| x))),
        Mistake::in_one(ROUNDED, |storm| Ok(by_formula(storm, in_floats, |[x, y]| x && y))),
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

/// Part one, if `crossing` gives the numerators of the x and the y at which two paths cross.
/// `is_ahead` is told whether that place is ahead of a hailstone in x, and in y.
fn by_formula(
    storm: &Storm,
    crossing: fn(&Hailstone, &Hailstone) -> [f64; 2],
    is_ahead: fn([bool; 2]) -> bool,
) -> Answer {
    let area = storm.area.least as f64..=storm.area.most as f64;
    let counts = |a: &Hailstone, b: &Hailstone| {
        // Parallel paths divide by zero, which gives no place in the area.
        let divisor = (a.velocity.x * b.velocity.y - a.velocity.y * b.velocity.x) as f64;
        let [x, y] = crossing(a, b).map(|it| it / divisor);
        let will_reach = |&Hailstone { position, velocity }: &Hailstone| {
            let towards = |to: f64, from: i64, speed: i64| (to - from as f64) * speed as f64 >= 0.0;
            is_ahead([towards(x, position.x, velocity.x), towards(y, position.y, velocity.y)])
        };
        area.contains(&x) && area.contains(&y) && will_reach(a) && will_reach(b)
    };
    let with_later = |(index, a)| storm.hail[index + 1..].iter().filter(|b| counts(a, b)).count();
    storm.hail.iter().enumerate().map(with_later).sum::<usize>().into()
}

/// The numerators of Cramer's rule, which wrap round alike however the formula is arranged.
fn in_64_bits(a: &Hailstone, b: &Hailstone) -> [f64; 2] {
    let moment = |it: &Hailstone| it.position.x * it.velocity.y - it.position.y * it.velocity.x;
    [(a.velocity.x, b.velocity.x), (a.velocity.y, b.velocity.y)].map(|(of_a, of_b)| {
        moment(b).wrapping_mul(of_a).wrapping_sub(moment(a).wrapping_mul(of_b)) as f64
    })
}

/// The same numerators, from where each hailstone is now and where it is a nanosecond later.
fn in_floats(a: &Hailstone, b: &Hailstone) -> [f64; 2] {
    let moment = |it: &Hailstone| {
        let (now, next) = (it.position, it.position + it.velocity);
        now.x as f64 * next.y as f64 - now.y as f64 * next.x as f64
    };
    [(a.velocity.x, b.velocity.x), (a.velocity.y, b.velocity.y)]
        .map(|(of_a, of_b)| moment(b) * of_a as f64 - moment(a) * of_b as f64)
}
