//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{agrees_with_plain, answers, error, parsed, solve};

use aoc2021_day01::Sweep;

#[test]
fn short_lists_with_ties_and_depths_of_any_size() {
    agrees_with_plain::<Sweep>(200, |rng| {
        let middle = *rng.pick(&[-100, 0, 1000, 100_000, 1 << 31, -(1 << 31), 1_i64 << 62]);
        let spread = *rng.pick(&[3, 900]);
        unlines((0..rng.range(1..=40)).map(|_| middle + rng.range(-spread..=spread)))
    });
}

#[test]
fn windows_may_add_up_to_more_than_64_bits() {
    let input = unlines([3, 2, 1, 0].map(|less| i64::MAX - less));
    assert_eq!(solve::<Sweep>(&input), answers(Some(3), Some(1)));
}

#[test]
fn bad_lists_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("100 200", "line 1, column 4: expected the end of the line, found a space"),
        ("100\n\n200", "line 3, column 1: expected the end of the input, found `2`"),
        (&"9".repeat(19), "line 1, column 1: expected a number that fits 64 bits with its sign"),
    ] {
        assert_eq!(error::<Sweep>(input), message);
    }
}

#[test]
fn each_promise_is_checked() {
    assert!(parsed::<Sweep>("1\n2\n3\n1").promises().is_ok());
    for input in ["1\n2\n3", "1\n2\n3\n0", "1\n2\n2\n3", "1\n2\n3\n2147483648"] {
        assert!(parsed::<Sweep>(input).promises().is_err(), "{input}");
    }
}
