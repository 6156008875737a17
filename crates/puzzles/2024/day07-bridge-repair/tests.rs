//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2024_day07::Calibration;

#[test]
fn zeros_ones_and_huge_numbers() {
    testkit::agrees_with_plain::<Calibration>(300, |rng| {
        let choices = [0, 0, 1, 1, 2, 10, 11, 20, 100, 10_u64.pow(19), u64::MAX];
        unlines((0..10).map(|_| {
            let numbers = join((0..rng.range(1..=4)).map(|_| rng.pick(&choices)), " ");
            format!("{}: {numbers}", rng.pick(&choices))
        }))
    });
}

#[test]
fn a_long_line_of_ones_is_refused() {
    let input = format!("50: 100{}", " 1".repeat(60));
    let refusal = testkit::refusal::<Calibration>(&input, Part::One, 10_000);
    assert_eq!(refusal, "there are too many operators to try");
}

#[test]
fn a_line_has_at_most_200_numbers() {
    let error = testkit::error::<Calibration>(&format!("1:{}", " 1".repeat(201)));
    assert_eq!(error, "line 1, column 4: a line has at most 200 numbers");
}
