//! What the checks of every day do not reach.

use common::text::unlines;

use aoc2024_day18::Memory;

#[test]
fn bytes_that_fall_anywhere_even_twice() {
    testkit::agrees_with_plain_under::<Memory>(&[("size", 6), ("bytes", 8)], 300, |rng| {
        unlines((0..rng.range(1..=30)).map(|_| format!("{},{}", rng.below(6), rng.below(6))))
    });
}

#[test]
fn a_byte_must_land_inside() {
    let error = testkit::error::<Memory>("70,71");
    assert_eq!(error, "line 1, column 4: a coordinate is below the setting `size`");
}

#[test]
fn a_drawing_is_named() {
    assert!(testkit::error::<Memory>("O#.\nOO#\n.OO").contains("this is a drawing"));
}
