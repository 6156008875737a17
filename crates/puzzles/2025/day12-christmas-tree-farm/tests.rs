//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2025_day12::Farm;

#[test]
fn tight_regions_with_shapes_of_any_form() {
    testkit::agrees_with_plain::<Farm>(300, |rng| {
        let shapes = unlines((0..2).map(|number| {
            let mut shape = Grid::from_fn(rng.range(1..=4), rng.range(1..=3), |_| rng.percent(60));
            let cell = rng.below(shape.cells().len());
            shape.cells_mut()[cell] = true;
            format!("{number}:\n{shape}")
        }));
        let (width, height) = (rng.range(0..=6), rng.range(2..=5));
        format!("{shapes}{width}x{height}: {}", join((0..2).map(|_| rng.range(0..=3)), " "))
    });
}

#[test]
fn a_region_that_is_too_hard_is_refused() {
    for (region, why) in
        [("9x9: 12", "the search is too long"), ("50x50: 400", "it is too wide to search")]
    {
        let input = format!("0:\n.#.\n###\n.#.\n\n3x3: 1\n{region}");
        let refusal = testkit::refusal::<Farm>(&input, Part::One, 100);
        assert_eq!(refusal, format!("no bound settles region 2: {why}"));
    }
}

#[test]
fn bad_shapes_are_refused() {
    for input in ["1:\n#\n\n1x1: 1", "0:\n..\n\n1x1: 1", "0:\n#########\n\n9x9: 1"] {
        assert!(testkit::error::<Farm>(input).contains("shape"), "{input}");
    }
}
