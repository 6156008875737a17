//! Day 1 against a plain solution, and its edge cases.

use aoc2021_day01::Sweep;
use common::Puzzle;
use common::text::unlines;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Adds up every window.
fn plain(input: &str) -> Answers {
    let depths: Vec<i128> = input.lines().map(|line| line.parse().unwrap()).collect();
    let increases = |size| {
        let sums: Vec<i128> = depths.windows(size).map(|window| window.iter().sum()).collect();
        Some(sums.windows(2).filter(|pair| pair[1] > pair[0]).count())
    };
    answers(increases(1), increases(3))
}

/// Short lists with ties, round every change in the number of digits and in the type that fits.
fn any_sweep() -> impl Strategy<Value = String> {
    let middles =
        vec![-100, 0, 100, 1000, 5555, 10_000, 100_000, 1 << 31, -(1 << 31), 1_i128 << 100];
    (select(middles), select(vec![3_i128, 900])).prop_flat_map(|(middle, spread)| {
        vec(middle - spread..middle + spread, 1..40).prop_map(unlines)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![3 => any_sweep(), 1 => generated::<Sweep>(1.0)]
    ) {
        prop_assert_eq!(solve::<Sweep>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Sweep>();
    assert_eq!(solve::<Sweep>(&input), plain(&input));
}

#[test]
fn windows_may_add_up_to_more_than_128_bits() {
    let input = unlines([3, 2, 1, 0].map(|less| i128::MAX - less));
    assert_eq!(solve::<Sweep>(&input), answers(Some(3), Some(1)));
}

#[test]
fn a_stray_byte_anywhere_among_equal_lines_is_noticed() {
    let input = "998\n999\n1000\n9999\n10000\n10001\n10002";
    for (place, stray) in (0..input.len()).flat_map(|place| [(place, "/"), (place, ":")]) {
        let mut damaged = input.to_owned();
        damaged.replace_range(place..=place, stray);
        assert!(error::<Sweep>(&damaged).ends_with(&format!("found `{stray}`")), "{damaged}");
    }
}

#[test]
fn bad_lists_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("100 200", "line 1, column 4: expected the end of the line, found a space"),
        ("100\n\n200", "line 3, column 1: expected the end of the input, found `2`"),
        (&"9".repeat(39), "line 1, column 1: expected a number that fits 128 bits with its sign"),
    ] {
        assert_eq!(error::<Sweep>(input), message);
    }
}

#[test]
fn each_promise_is_checked() {
    assert!(parsed::<Sweep>("1\n2\n3\n1").keeps_promises().is_ok());
    for input in ["1\n2\n3", "1\n2\n3\n0", "1\n2\n2\n3", "1\n2\n3\n2147483648"] {
        assert!(parsed::<Sweep>(input).keeps_promises().is_err(), "{input}");
    }
}
