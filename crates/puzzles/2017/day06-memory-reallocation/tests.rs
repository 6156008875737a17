//! What the checks of every day do not reach.

use aoc2017_day06::Memory;
use common::text::join;

#[test]
fn few_banks_whose_blocks_go_round_several_times() {
    testkit::agrees_with_plain::<Memory>(100, |rng| {
        join((0..rng.range(1..=6)).map(|_| rng.range(0..=40)), " ")
    });
}

/// The blocks come to either side of the 255 that a byte holds. Nearly equal banks soon repeat.
#[test]
fn sixteen_banks() {
    testkit::agrees_with_plain::<Memory>(12, |rng| {
        let least = *rng.pick(&[0, 15, 15]);
        join((0..16).map(|_| rng.range(least..=least + 2)), " ")
    });
}
