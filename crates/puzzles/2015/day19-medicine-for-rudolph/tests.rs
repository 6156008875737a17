//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day19::Machine;

fn molecule(rng: &mut Rng, most: usize) -> String {
    (0..rng.range(1..=most)).map(|_| *rng.pick(&["C", "Ca", "He"])).collect()
}

/// These have loops of rules, routes of different lengths, and medicines that cannot be made.
#[test]
fn rules_of_any_form() {
    testkit::agrees_with_plain::<Machine>(150, |rng| {
        let lefts = ["e", "e", "C", "C", "Ca", "Ca", "He", "He"];
        let rules = unlines(lefts.map(|from| format!("{from} => {}", molecule(rng, 3))));
        format!("{rules}\n{}", molecule(rng, 6))
    });
}

/// The counting formula would give the same number for both.
#[test]
fn a_generated_medicine_cannot_be_made_with_one_more_bracket() {
    let input = testkit::generate::<Machine>(2, 0.2);
    assert!(testkit::solve::<Machine>(&input)[1].is_some());
    let refusal =
        testkit::refusal::<Machine>(&format!("{}Ar", input.trim_end()), Part::Two, usize::MAX);
    assert_eq!(refusal, "the medicine cannot be made from `e`");
}

#[test]
fn bad_rules_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("HO => H\n\nHO", "line 1, column 2: expected ` => `"),
        ("H => e\n\nH", "line 1, column 6: expected an element"),
        ("H => HO", "line 1, column 8: expected a blank line"),
        ("H => HO\n\nHO\nHO", "line 4, column 1: expected the end of the input"),
    ] {
        let error = testkit::error::<Machine>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_number_of_different_elements_is_limited() {
    let names = (0..=255)
        .map(|n| format!("X{}{} => Xaa", char::from(b'a' + n / 16), char::from(b'a' + n % 16)));
    let error = testkit::error::<Machine>(&format!("{}\nXaa", unlines(names)));
    assert_eq!(error, "line 256, column 1: there are more than 255 different elements");
}

#[test]
fn work_is_limited() {
    let input = format!("e => H\nH => HH\n\n{}", "H".repeat(50));
    assert_eq!(
        testkit::refusal::<Machine>(&input, Part::One, 1000),
        "there are too many replacements"
    );
    assert_eq!(
        testkit::refusal::<Machine>(&input, Part::Two, 200_000),
        "the medicine has too many pieces"
    );
}
