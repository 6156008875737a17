//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use crate::{Chamber, find_cycle};

#[test]
fn short_and_lopsided_lists_of_jets() {
    testkit::agrees_with_plain_under::<Chamber>(&[("rocks", 3001)], 30, |rng| {
        let (count, leftward) = (rng.range(1..=30), rng.range(10..=90));
        join((0..count).map(|_| if rng.percent(leftward) { '<' } else { '>' }), "")
    });
}

#[test]
fn a_cycle_that_is_not_proved_is_not_used() {
    let refusal = testkit::refusal::<Chamber>(include_str!("../example.txt"), Part::Two, 4000);
    assert!(refusal.starts_with("the tower has no cycle that"), "{refusal}");
}

/// A rock takes about six jets, so two passes would be over 3,000 rocks.
#[test]
fn the_smallest_generated_tower_repeats_with_each_pass_of_the_jets() -> Result<()> {
    for seed in 0..10 {
        let chamber = testkit::parsed::<Chamber>(&testkit::generate::<Chamber>(seed, 0.001));
        let (earlier, later) = find_cycle(&chamber.jets, u64::MAX)?;
        let length = later.rocks - earlier.rocks;
        assert!((1600..1900).contains(&length), "{length}");
    }
    Ok(())
}
