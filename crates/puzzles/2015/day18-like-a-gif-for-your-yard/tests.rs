//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day18::Yard;

#[test]
fn rectangles_down_to_a_single_light() {
    testkit::agrees_with_plain_under::<Yard>(&[("steps", 2), ("steps2", 3)], 100, |rng| {
        let (width, height) = (rng.range(1..=20), rng.range(1..=5));
        Grid::from_fn(width, height, |_| *rng.pick(b"#.")).to_string()
    });
}

#[test]
fn limits() {
    let error = testkit::error::<Yard>("#.#\n.o.");
    assert_eq!(error, "line 2, column 2: expected `#` or `.`, found `o`");
    assert_eq!(testkit::refusal::<Yard>("##\n##", Part::One, 1000), "the animation is too large");
}
