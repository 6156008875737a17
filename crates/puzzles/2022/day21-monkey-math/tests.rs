//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2022_day21::Troop;

#[test]
fn a_chain_too_long_for_recursion() {
    let chain = unlines((0..50_000).map(|link| format!("m{link}: m{} + one", link + 1)));
    let input = format!("root: m0 + one\none: 1\n{chain}m50000: humn * one\nhumn: 2");
    let troop = testkit::parsed::<Troop>(&input);
    assert_eq!(
        (troop.part_one().ok(), troop.part_two().ok()),
        (Some(50_003.into()), Some((-49_999).into()))
    );
}

#[test]
fn refusals_say_what_is_wrong() {
    for (jobs, part, reason) in [
        ("a: root + humn", Part::One, "`root` waits for itself"),
        ("a: humn / b", Part::One, "`a` has no whole result"),
        ("a: 1", Part::Two, "does not depend on `humn`"),
        ("a: humn + humn", Part::Two, "only once"),
        ("a: humn * c\nc: 2", Part::Two, "makes `a` yell 3"),
        ("a: humn * c\nc: 0", Part::Two, "makes `a` yell 3"),
    ] {
        let refusal =
            testkit::refusal::<Troop>(&format!("root: a + b\nb: 3\nhumn: 5\n{jobs}"), part, 0);
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(
        testkit::error::<Troop>("root: a + b\na: 1"),
        "line 1, column 11: no line gives `b` a job"
    );
    assert!(
        testkit::error::<Troop>("root: 1\nroot: 2").starts_with("line 2, column 1: this monkey")
    );
}
