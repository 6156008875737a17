//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2023_day19::System;

#[test]
fn shared_workflows_circles_and_tests_that_cannot_pass() {
    testkit::agrees_with_plain::<System>(150, |rng| {
        let mut rule = || {
            let (letter, sign) = (*rng.pick(&["x", "m", "s"]), *rng.pick(&["<", ">"]));
            let target = *rng.pick(&["A", "A", "R", "R", "in", "a", "x"]);
            format!("{letter}{sign}{}:{target}", rng.pick(&[0, 1, 2, 3, 4000, 5000]))
        };
        let lines = [("in", "a"), ("a", "x"), ("x", "A")]
            .map(|(name, last)| format!("{name}{{{},{},{last}}}", rule(), rule()));
        format!("{}\n{{x=2,m=1,a=7,s=3}}", unlines(lines))
    });
}

#[test]
fn names_must_be_defined_once() {
    for (workflows, message) in [
        ("in{x<5:ab,A}", "line 1, column 8: there is no workflow `ab`"),
        ("ab{A}", "line 1, column 1: there is no workflow `in`"),
        ("in{A}\nin{R}", "line 2, column 1: this name is already taken"),
    ] {
        let error = testkit::error::<System>(&format!("{workflows}\n\n{{x=1,m=1,a=1,s=1}}"));
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn circles_and_too_much_work_are_refused() {
    for part in Part::BOTH {
        let refusal =
            |steps| testkit::refusal::<System>("in{in}\n\n{x=1,m=1,a=1,s=1}", part, steps);
        assert_eq!(refusal(100), "a part goes round in a circle, through `in`");
        assert_eq!(refusal(1), "the workflows take too long to follow");
    }
}
