//! What the checks of every day do not reach.

use std::collections::BTreeMap;

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, answers, error, generate, solve};

use aoc2021_day14::Polymer;

#[test]
fn short_templates_with_rules_for_only_some_pairs() {
    agrees_with_plain::<Polymer>(100, |rng| {
        let length = rng.range(1..=7);
        let mut letter = || *rng.pick(&['A', 'B', 'M', 'Z']);
        let template: String = (0..length).map(|_| letter()).collect();
        let rules: BTreeMap<_, _> =
            (0..2 * length).map(|_| ([letter(), letter()], letter())).collect();
        let rules = rules.iter().map(|([left, right], new)| format!("{left}{right} -> {new}"));
        format!("{template}\n\n{}", unlines(rules))
    });
}

#[test]
fn all_26_letters_may_be_in_use() {
    let input = generate::<Polymer>(1, 7.0);
    assert_eq!(solve::<Polymer>(&input), plain(&input));
}

#[test]
fn counts_pass_64_bits() {
    // All but the B end up as one run of As, with 2⁴⁰ pairs for each that it began with.
    let pairs = 1 << 24;
    let polymer = Polymer::parse(&format!("{}B\n\nAA -> A", "A".repeat(pairs + 1))).unwrap();
    assert_eq!(polymer.part_two().unwrap(), (1_u128 << 64).into());
}

#[test]
fn a_rule_may_be_repeated_but_not_contradicted() {
    assert_eq!(solve::<Polymer>("AB\n\nAB -> A\nAB -> A"), answers(Some(10), Some(40)));
    assert_eq!(
        error::<Polymer>("AB\n\nAB -> A\nAB -> B"),
        "line 4, column 1: an earlier rule puts another letter into this pair"
    );
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("AB", "line 1, column 3: expected a blank line and more after it"),
        ("AB\n\nAb -> C", "line 3, column 2: expected a capital letter, found `b`"),
        ("AB\n\nABC -> C", "line 3, column 3: expected ` -> `, found `C`"),
        ("AB\n\nAB -> CD", "line 3, column 8: expected the end of the line, found `D`"),
    ] {
        assert!(error::<Polymer>(input).starts_with(message), "{}", error::<Polymer>(input));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day14::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
