//! Day 10 against a plain solution, and its edge cases.

use aoc2021_day10::Subsystem;
use common::{Overflow, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Deletes adjacent pairs until none is left. The first closer that remains is the wrong one.
fn plain(input: &str) -> Answers {
    let (mut penalty, mut completions) = (0, Vec::new());
    for line in input.lines() {
        let mut line = line.to_owned();
        while let Some(at) = ["()", "[]", "{}", "<>"].iter().find_map(|pair| line.find(pair)) {
            line.replace_range(at..at + 2, "");
        }
        if let Some(kind) = line.chars().find_map(|c| ")]}>".find(c)) {
            penalty += [3, 57, 1197, 25137][kind];
        } else if !line.is_empty() {
            let digit = |c| ['1', '2', '3', '4']["([{<".find(c).unwrap()];
            completions.push(line.chars().rev().map(digit).collect::<String>());
        }
    }
    completions.sort_by_key(|digits| (digits.len(), digits.clone()));
    let middle = completions.get(completions.len() / 2).filter(|_| completions.len() % 2 == 1);
    answers(Some(penalty), middle.and_then(|digits| u128::from_str_radix(digits, 5).ok()))
}

/// A line that goes to some depth, comes part or all of the way back, and may end in anything.
fn any_line() -> impl Strategy<Value = String> {
    let depth = prop_oneof![1..5_usize, 18..24_usize, 52..60_usize];
    let openers = depth.prop_flat_map(|depth| vec(0..4_usize, depth));
    (openers, 0..6_usize, vec(0..8_usize, 0..3)).prop_map(|(openers, closed, tail)| {
        let closers = openers.iter().rev().take(closed).map(|kind| kind + 4);
        let all = openers.iter().copied().chain(closers).chain(tail);
        all.map(|index| char::from(b"([{<)]}>"[index])).collect()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_plain_solution_agrees(input in prop_oneof![
        3 => vec(any_line(), 1..6).prop_map(|lines| lines.join("\n")),
        1 => generated::<Subsystem>(0.1),
    ]) {
        prop_assert_eq!(solve::<Subsystem>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Subsystem>();
    assert_eq!(solve::<Subsystem>(&input), plain(&input));
}

#[test]
fn a_closer_with_nothing_open_is_corrupt() {
    assert_eq!(solve::<Subsystem>(")\n()]\n<"), answers(Some(3 + 57), Some(4)));
}

#[test]
fn a_huge_score_overflows_only_as_the_median() {
    let huge = "<".repeat(100_000);
    assert_eq!(solve::<Subsystem>(&format!("{huge}\n(\n[")), answers(Some(0), Some(2)));
    let error = parsed::<Subsystem>(&format!("{huge}\n(\n{huge}")).part_two().unwrap_err();
    assert!(error.is::<Overflow>());
}

#[test]
fn an_even_number_of_scores_has_no_middle() {
    let error = parsed::<Subsystem>("(\n[").part_two().unwrap_err();
    assert_eq!(error.to_string(), "2 incomplete lines have no middle score");
}

#[test]
fn only_the_eight_brackets_are_read() {
    for byte in (0..128).filter(|&byte| byte != b'\n') {
        let input = format!("({})", char::from(byte));
        assert_eq!(Subsystem::parse(&input).is_ok(), b"()[]{}<>".contains(&byte), "{input}");
    }
    assert_eq!(error::<Subsystem>("()\n[a]"), "line 2, column 2: expected a bracket, found `a`");
    assert!(error::<Subsystem>("()\n\n[]").starts_with("line 3, column 1: expected the end"));
}
