//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day12::Garden;

#[test]
fn tangled_maps_of_any_shape() {
    testkit::agrees_with_plain::<Garden>(300, |rng| {
        Grid::from_fn(rng.range(1..=10), rng.range(1..=10), |_| *rng.pick(b"AAAAB.")).to_string()
    });
}
