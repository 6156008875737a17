//! What the checks of every day do not reach.

use aoc2017_day05::Maze;
use common::Part;
use common::text::unlines;

#[test]
fn a_long_way_out_is_refused() {
    let refusal = testkit::refusal::<Maze>(&testkit::sample::<Maze>(), Part::Two, 1000);
    assert_eq!(refusal, "the way out takes over 300 million jumps");
}

/// Short lists make many guesses wrong. A few offsets lead out at the front, or far ahead.
#[test]
fn jumps_in_bulk_agree_with_single_ones() {
    testkit::agrees_with_plain::<Maze>(200, |rng| {
        let reach = rng.range(1..=30);
        unlines((0..rng.range(1..=60)).map(|index: i64| {
            if rng.percent(1) { rng.range(-9..=9) } else { rng.range(-index.min(reach)..=3) }
        }))
    });
}
