//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day18::Room;

#[test]
fn rows_that_end_near_the_end_of_a_word() {
    testkit::agrees_with_plain_under::<Room>(&[("rows", 2), ("rows2", 20)], 60, |rng| {
        let width = *rng.pick(&[1, 2, 3, 64, 127, 128, 129, 255, 256, 257, 300]);
        (0..width).map(|_| *rng.pick(&['.', '^'])).collect()
    });
}

#[test]
fn a_vast_floor_is_refused() {
    let refusal = testkit::refusal::<Room>(&"^.".repeat(65_000), Part::Two, usize::MAX);
    assert_eq!(refusal, "the floor has too many tiles to count");
}
