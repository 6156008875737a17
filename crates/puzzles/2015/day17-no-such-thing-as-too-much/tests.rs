//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day17::Kitchen;

#[test]
fn repeated_and_oversized_containers() {
    testkit::agrees_with_plain_under::<Kitchen>(&[("litres", 8)], 100, |rng| {
        unlines((0..rng.range(1..=10)).map(|_| rng.range(1..=10)))
    });
}

/// Any 75 of the small containers hold the eggnog, and so does the large one alone.
#[test]
fn an_overflow_stops_only_the_part_that_it_reaches() {
    let input = "2\n".repeat(150) + "150";
    assert_eq!(testkit::solve::<Kitchen>(&input), [None, Some("1".to_owned())]);
}

#[test]
fn limits() {
    let error = testkit::error::<Kitchen>("5\n0");
    assert_eq!(error, "line 2, column 1: a container holds at least 1 litre");
    let refusal = testkit::refusal::<Kitchen>("50\n50\n50", Part::One, 1000);
    assert_eq!(refusal, "there are too many containers");
}
