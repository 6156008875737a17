//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day04::WordSearch;

#[test]
fn grids_of_any_shape() {
    testkit::agrees_with_plain::<WordSearch>(200, |rng| {
        Grid::from_fn(rng.range(1..=20), rng.range(1..=20), |_| *rng.pick(b"XMAS")).to_string()
    });
}
