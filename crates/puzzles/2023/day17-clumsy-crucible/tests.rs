//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2023_day17::City;

#[test]
fn oblong_cities_with_walls_and_free_blocks() {
    testkit::agrees_with_plain::<City>(24, |rng| {
        let (width, height) = (*rng.pick(&[1, 4, 12, 47, 48, 49]), rng.range(1..=12));
        let digits = *rng.pick(&[*b"0009", *b"1199", *b"1359"]);
        let city = Grid::from_fn(width, height, |_| *rng.pick(&digits));
        if rng.percent(50) { city.to_string() } else { city.transposed().to_string() }
    });
}

#[test]
fn the_limits_are_named() {
    assert!(testkit::refusal::<City>("12\n34", Part::One, 10).contains("turn back too often"));
    assert!(testkit::error::<City>(&"1".repeat(2001)).contains("at most 2,000 blocks"));
}

#[test]
fn marks_that_hide_the_map_are_named() {
    let error = testkit::error::<City>("1>>\n23v");
    assert!(error.starts_with("line 1, column 2: arrows that mark a route"), "{error}");
}
