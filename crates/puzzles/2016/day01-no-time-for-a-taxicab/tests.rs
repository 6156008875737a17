//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day01::Walk;

#[test]
fn a_very_long_walk_is_refused_only_in_part_two() {
    let input = "R4294967295, L4294967295";
    assert_eq!(
        testkit::refusal::<Walk>(input, Part::Two, 1000),
        "the walk is too long to remember"
    );
    assert_eq!(testkit::parsed::<Walk>(input).part_one().unwrap(), 8_589_934_590_u64.into());
}

#[test]
fn bad_instructions_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("R2, U3", "line 1, column 5: expected `L` or `R`, found `U`"),
        ("R2, L-3", "line 1, column 6: expected a number, found `-`"),
    ] {
        assert_eq!(testkit::error::<Walk>(input), message);
    }
}
