//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2022_day21::Troop;

#[test]
fn the_longest_chain() {
    let input = |links: usize| {
        let chain = unlines((0..links).map(|link| format!("m{link}: m{} + one", link + 1)));
        format!("root: m0 + one\none: 1\n{chain}m{links}: humn * one\nhumn: 2")
    };
    assert_eq!(testkit::solve::<Troop>(&input(1998)), testkit::answers(Some(2001), Some(-1997)));
    for part in Part::BOTH {
        assert!(testkit::refusal::<Troop>(&input(1999), part, 0).ends_with("2,000 monkeys deep"));
    }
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
