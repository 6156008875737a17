//! Day 14 against a plain solution, and its edge cases.

use std::collections::BTreeMap;

use aoc2021_day14::Polymer;
use common::Puzzle;
use common::text::unlines;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, sample, seeded, solve};

type Rules = BTreeMap<(u8, u8), u8>;
type Counts = BTreeMap<u8, u128>;

fn read(input: &str) -> (Vec<u8>, Rules) {
    let (template, rules) = input.split_once("\n\n").unwrap();
    let rules = rules.lines().map(str::as_bytes).map(|rule| ((rule[0], rule[1]), rule[6]));
    (template.into(), rules.collect())
}

fn spread(counts: &Counts) -> u128 {
    counts.values().max().unwrap() - counts.values().min().unwrap()
}

/// Builds the polymer, which only ten steps allow.
fn by_building(input: &str) -> u128 {
    let (mut polymer, rules) = read(input);
    for _ in 0..10 {
        let mut next = vec![polymer[0]];
        for pair in polymer.windows(2) {
            next.extend(rules.get(&(pair[0], pair[1])));
            next.push(pair[1]);
        }
        polymer = next;
    }
    let mut counts = Counts::new();
    for letter in polymer {
        *counts.entry(letter).or_default() += 1;
    }
    spread(&counts)
}

/// Keeps the pairs in a map, and counts each letter as it is inserted.
fn by_pairs(input: &str, steps: usize) -> u128 {
    let (template, rules) = read(input);
    let (mut counts, mut pairs) = (Counts::new(), BTreeMap::new());
    for &letter in &template {
        *counts.entry(letter).or_default() += 1;
    }
    for pair in template.windows(2) {
        *pairs.entry((pair[0], pair[1])).or_default() += 1;
    }
    for _ in 0..steps {
        for ((left, right), count) in std::mem::take::<BTreeMap<_, u128>>(&mut pairs) {
            if let Some(&new) = rules.get(&(left, right)) {
                *counts.entry(new).or_default() += count;
                *pairs.entry((left, new)).or_default() += count;
                *pairs.entry((new, right)).or_default() += count;
            } else {
                *pairs.entry((left, right)).or_default() += count;
            }
        }
    }
    spread(&counts)
}

fn plain(input: &str) -> Answers {
    answers(Some(by_building(input)), Some(by_pairs(input, 40)))
}

/// Templates from one letter up, with rules for only some pairs.
fn any_polymer() -> impl Strategy<Value = String> {
    let letter = || proptest::sample::select(&['A', 'B', 'M', 'Z'][..]);
    let rules = btree_map((letter(), letter()), letter(), 1..14);
    (vec(letter(), 1..8), rules).prop_map(|(template, rules)| {
        let rules = rules.iter().map(|((left, right), new)| format!("{left}{right} -> {new}"));
        format!("{}\n\n{}", String::from_iter(template), unlines(rules))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![3 => any_polymer(), 1 => generated::<Polymer>(0.5)]
    ) {
        prop_assert_eq!(solve::<Polymer>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Polymer>();
    assert_eq!(solve::<Polymer>(&input), plain(&input));
}

#[test]
fn all_26_letters_may_be_in_use() {
    let input = testkit::generate::<Polymer>(1, 100.0);
    let expected = answers(Some(by_pairs(&input, 10)), Some(by_pairs(&input, 40)));
    assert_eq!(solve::<Polymer>(&input), expected);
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
