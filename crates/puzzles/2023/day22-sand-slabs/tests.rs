//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2023_day22::Snapshot;

#[test]
fn boxes_with_their_corners_in_any_order() {
    testkit::agrees_with_plain::<Snapshot>(100, |rng| {
        unlines((0..rng.range(1..=15)).map(|level| {
            let mut corner =
                || format!("{},{},{}", rng.below(6), rng.below(6), 2 * level + rng.range(1..=2));
            format!("{}~{}", corner(), corner())
        }))
    });
}

#[test]
fn refusals_say_what_is_wrong() {
    let crossed = "0,0,1~0,0,5\n0,0,3~2,0,3";
    assert_eq!(
        testkit::refusal::<Snapshot>(crossed, Part::One, 100),
        "the bricks on lines 1 and 2 overlap"
    );
    assert!(testkit::refusal::<Snapshot>("0,0,1~9,9,1", Part::One, 10).contains("too large"));
}
