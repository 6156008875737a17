//! What the checks of every day do not reach.

use common::prelude::*;

use crate::Grove;

#[test]
fn scans_of_any_shape_and_density() {
    testkit::agrees_with_plain::<Grove>(24, |rng| {
        let (width, height) = *rng.pick(&[(1, 150), (150, 1), (3, 3), (2, 70), (18, 18)]);
        let density = *rng.pick(&[30, 60, 100]);
        Grid::from_fn(width, height, |tile| tile == Point::default() || rng.percent(density))
            .to_string()
    });
}

#[test]
fn the_rounds_are_limited() {
    let refusal = testkit::refusal::<Grove>(include_str!("../example.txt"), Part::Two, 100);
    assert_eq!(refusal, "the elves take too long to stop");
}

#[test]
fn official_elves_are_still_moving_after_ten_rounds() {
    let promise = testkit::parsed::<Grove>("##\n##").promises().unwrap_err();
    assert_eq!(promise.to_string(), "some elf moves in each of the first ten rounds");
    for seed in 0..100 {
        let grove = testkit::parsed::<Grove>(&testkit::generate::<Grove>(seed, 0.001));
        assert!(grove.start().settle().is_ok_and(|round| round > 10));
    }
}
