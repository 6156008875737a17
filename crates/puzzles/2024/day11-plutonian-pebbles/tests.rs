//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day11::Stones;

#[test]
fn too_many_numbers_stop_only_the_part_that_meets_them() {
    assert!(
        testkit::refusal::<Stones>("2024 7654321", Part::Two, 3000).contains("different numbers")
    );
    let stones = testkit::parsed::<Stones>("2024 7654321");
    assert!(Budget::capped(3000, || stones.part_one()).is_ok());
}
