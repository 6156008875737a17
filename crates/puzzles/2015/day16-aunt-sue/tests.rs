//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day16::Family;

#[test]
fn unknown_and_repeated_things_are_refused() {
    for (input, message) in [
        ("Sue 1: dogs: 2", "column 8: expected one of the ten things that the machine reads"),
        ("Sue 1: cars: 2, cats: 7, cars: 2", "column 8: a thing is listed twice"),
        ("Sue 1: cars: -2", "column 14: expected a number"),
    ] {
        let error = testkit::error::<Family>(input);
        assert!(error.starts_with(&format!("line 1, {message}")), "{error}");
    }
}

#[test]
fn a_part_with_no_single_sender_says_why() {
    let input = "Sue 4: cats: 7\nSue 9: trees: 3";
    let why = Part::BOTH.map(|part| testkit::refusal::<Family>(input, part, 0));
    assert_eq!(why, ["Sue 4 and Sue 9 both fit the readings", "no aunt fits the readings"]);
}
