//! What the checks of every day do not reach.

use common::text::{join, unlines};

use aoc2023_day09::Report;

#[test]
fn histories_of_any_length_and_size() {
    testkit::agrees_with_plain::<Report>(100, |rng| {
        unlines((0..3).map(|_| {
            let length = *rng.pick(&[1, 2, 3, 7, 59, 60]);
            join((0..length).map(|_| rng.pick(&[i64::MIN, -1, 0, 5, i64::MAX])), " ")
        }))
    });
}

#[test]
fn a_long_history_must_come_to_zeros() {
    let cubes = join((1..=200_i64).map(|n| n.pow(3)), " ");
    assert_eq!(testkit::solve::<Report>(&cubes), testkit::answers(Some(201_i64.pow(3)), Some(0)));
    let error = testkit::error::<Report>(&format!("1 2\n{cubes} 0"));
    assert!(error.starts_with("line 2, column 1: after 60 rows"), "{error}");
}
