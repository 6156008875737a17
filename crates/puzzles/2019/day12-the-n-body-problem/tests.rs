//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2019_day12::System;

#[test]
fn one_to_three_moons_that_often_share_a_coordinate() {
    testkit::agrees_with_plain_under::<System>(&[("steps", 7)], 60, |rng| {
        let moons = rng.range(1..=3);
        unlines((0..moons).map(|_| {
            let [x, y, z] = [(); 3].map(|()| rng.range(-1..=2));
            format!("<x={x}, y={y}, z={z}>")
        }))
    });
}

#[test]
fn four_moons_that_start_close_together() {
    testkit::agrees_with_plain_under::<System>(&[("steps", 7)], 20, |rng| {
        unlines((0..4).map(|_| format!("<x={}, y={}, z=0>", rng.range(0..=3), rng.range(0..=1))))
    });
}

#[test]
fn four_moons_too_far_out_for_vectors_have_the_same_periods() {
    let moons = |x: i64| unlines([0, 1, 3, 3].map(|it| format!("<x={}, y={it}, z=0>", x + it)));
    let period = |x| testkit::solve::<System>(&moons(x))[1].clone().unwrap();
    assert_eq!(period(0), period(2_000_000_000));
}

#[test]
fn moons_that_swing_further_and_further_out_are_refused() {
    let input = unlines([0, 1, 5, 6].map(|x| format!("<x={x}, y=0, z=0>")));
    let refusal = testkit::refusal::<System>(&input, Part::Two, 100_000);
    assert_eq!(refusal, "the moons do not come back within the work limit");
}

#[test]
fn too_many_moons_are_refused() {
    let input = "<x=1, y=2, z=3>\n".repeat(1000);
    let refusal = testkit::refusal::<System>(&input, Part::One, usize::MAX);
    assert_eq!(refusal, "there are too many moons and steps");
}
