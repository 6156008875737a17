//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2018_day18::Area;

#[test]
fn narrow_and_wide_areas() {
    testkit::agrees_with_plain::<Area>(10, |rng| {
        let (width, height) = (rng.range(1..=20), rng.range(1..=6));
        Grid::from_fn(width, height, |_| *rng.pick(b"..|#")).to_string()
    });
}

#[test]
fn an_area_that_has_not_repeated_at_the_limit_is_refused() {
    let refusal = testkit::refusal::<Area>(&testkit::sample::<Area>(), Part::Two, 100_000);
    assert_eq!(refusal, "no map has repeated by the work limit");
}
