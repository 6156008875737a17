//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2020_day19::Satellite;

#[test]
fn rules_that_overlap_and_match_many_lengths() {
    testkit::agrees_with_plain::<Satellite>(100, |rng| {
        let mut lines = vec!["1: \"a\"".to_owned(), "2: \"b\"".to_owned()];
        // Each rule uses only those before it, so that none begins with itself.
        let mut known = vec![1, 2];
        for number in [3, 31, 42, 8, 11, 0] {
            let sequences =
                [1, 2, 3].map(|most| join((0..rng.range(1..=most)).map(|_| rng.pick(&known)), " "));
            lines.push(format!("{number}: {}", sequences.join(" | ")));
            known.push(number);
        }
        let messages = (1..=6).map(|length| join((0..length).map(|_| rng.pick(&["a", "b"])), ""));
        format!("{}\n{}", unlines(lines), unlines(messages))
    });
}

#[test]
fn rules_of_fixed_length_that_are_few_or_many() {
    testkit::agrees_with_plain::<Satellite>(12, |rng| {
        let mut lines = vec!["1: \"a\"".to_owned(), "2: \"b\"".to_owned()];
        // Rules 3 to 5 match two letters each, and those from 100 on match four.
        for number in 3..=5 {
            let [a, b, c, d] = [(); 4].map(|()| rng.range(1..=2));
            lines.push(format!("{number}: {a} {b} | {c} {d}"));
        }
        let long = 100..*rng.pick(&[103, 400]);
        for number in long.clone() {
            lines.push(format!("{number}: {} {}", rng.range(3..=5), rng.range(3..=5)));
        }
        lines.push(format!("0: {}", join(long, " | ")));
        let messages = (0..10).map(|_| {
            let length = *rng.pick(&[3, 4, 4, 4, 5]);
            join((0..length).map(|_| rng.pick(&["a", "b"])), "")
        });
        format!("{}\n{}", unlines(lines), unlines(messages))
    });
}

#[test]
fn every_rule_has_one_line() {
    let error = testkit::error::<Satellite>;
    assert_eq!(error("1: \"a\"\n0: 1 2\n\na"), "line 2, column 1: there is no rule 2");
    assert_eq!(error("0: \"a\"\n0: \"b\"\n\na"), "line 2, column 1: there is a second rule 0");
    assert_eq!(error("1: \"a\"\n\na"), "line 1, column 1: there is no rule 0");
}

#[test]
fn the_longest_message_has_127_letters() {
    let input = |length| format!("0: 1 | 1 0\n1: \"z\"\n\n{}", "z".repeat(length));
    assert_eq!(testkit::parsed::<Satellite>(&input(127)).part_one().unwrap(), 1.into());
    let error = testkit::error::<Satellite>(&input(128));
    assert_eq!(error, "line 4, column 1: a message has up to 127 letters");
}

#[test]
fn endless_or_long_matching_is_refused() {
    let refusal =
        |steps| testkit::refusal::<Satellite>("0: 0 1 | 1\n1: \"a\"\n\naa", Part::One, steps);
    assert_eq!(refusal(usize::MAX), "rules nest over 1000 deep, or one begins with itself");
    assert_eq!(refusal(10), "matching the messages is too much work");
}
