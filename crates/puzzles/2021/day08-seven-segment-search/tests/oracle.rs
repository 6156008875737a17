//! Day 8 against a plain solution, and its edge cases.

use aoc2021_day08::Notes;
use common::text::{join, unlines};
use common::{Puzzle, Rng, simd};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generate, generated, sample, seeded, solve};

const DIGITS: [&str; 10] =
    ["abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg"];

/// The digit that a word shows when `wires` lists the wire of each segment.
fn digit(word: &str, wires: &[u8]) -> Option<usize> {
    DIGITS.iter().position(|segments| {
        let lit = |segment: u8| word.as_bytes().contains(&wires[usize::from(segment - b'a')]);
        segments.len() == word.len() && segments.bytes().all(lit)
    })
}

/// Tries every order of the wires. A wire must be in as many patterns as its segment is in digits.
fn search(patterns: &[&str], wires: &[u8]) -> Option<Vec<u8>> {
    if wires.len() == 7 {
        let shows = |wanted| patterns.iter().any(|word| digit(word, wires) == Some(wanted));
        return (0..10).all(shows).then(|| wires.to_vec());
    }
    let uses =
        |words: &[&str], letter: u8| words.iter().filter(|w| w.contains(letter as char)).count();
    let wanted = uses(&DIGITS, b'a' + wires.len() as u8);
    (b'a'..=b'g')
        .filter(|wire| !wires.contains(wire) && uses(patterns, *wire) == wanted)
        .find_map(|wire| search(patterns, &[wires, &[wire]].concat()))
}

/// The answers, or `None` for notes that break the rules.
fn plain(input: &str) -> Option<Answers> {
    let (mut easy, mut sum) = (0, 0);
    for line in input.lines() {
        let (patterns, output) = line.split_once(" | ")?;
        let patterns: [&str; 10] = patterns.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let wires = search(&patterns, &[])?;
        let digits = output.split_whitespace().map(|word| digit(word, &wires));
        let digits: Vec<usize> = digits.collect::<Option<_>>()?;
        easy += digits.iter().filter(|digit| [1, 4, 7, 8].contains(digit)).count();
        sum += join(digits, "").parse::<u128>().ok()?;
    }
    Some(answers(Some(easy), Some(sum)))
}

/// Notes in which some outputs are shorter or longer than usual.
fn any_notes() -> impl Strategy<Value = String> {
    any::<u64>().prop_map(|seed| {
        let mut rng = Rng::new(seed);
        unlines(generate::<Notes>(seed, 0.03).lines().map(|line| {
            let patterns = line.split_once(" | ").unwrap().0;
            let words: Vec<&str> = patterns.split(' ').collect();
            let output = (0..*rng.pick(&[1, 3, 4, 4, 4, 5, 30])).map(|_| *rng.pick(&words));
            format!("{patterns} | {}", join(output, " "))
        }))
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_methods_agree(input in prop_oneof![any_notes(), generated::<Notes>(0.4)]) {
        prop_assert_eq!(Some(solve::<Notes>(&input)), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Notes>();
    assert_eq!(Some(solve::<Notes>(&input)), plain(&input));
}

/// The middle lines go to the fast path, and the first and the last never do.
#[test]
fn a_changed_or_swapped_byte_is_refused_unless_the_line_is_still_valid() {
    let mut rng = Rng::new(1);
    for seed in 0..2000 {
        let mut bytes = generate::<Notes>(seed, 0.02).trim_end().as_bytes().to_vec();
        let inner: Vec<usize> = (1..bytes.len() - 1).filter(|&i| bytes[i] != b'\n').collect();
        let (place, other) = (*rng.pick(&inner), *rng.pick(&inner));
        if rng.percent(50) {
            bytes.swap(place, other);
        } else {
            bytes[place] = *rng.pick(b"abcdefgg `hiA|");
        }
        let input = String::from_utf8(bytes).unwrap();
        let expected = plain(&input).filter(|_| !input.contains(" \n"));
        let level = *rng.pick(&simd::levels());
        let accepted = simd::with_level(level, || Notes::parse(&input).is_ok());
        assert_eq!(accepted, expected.is_some(), "{input}");
    }
}

#[test]
fn an_output_may_start_on_the_next_line() {
    let input = generate::<Notes>(1, 0.02);
    assert_eq!(solve::<Notes>(&input.replace("| ", "|\n")), solve::<Notes>(&input));
}

#[test]
fn a_sum_past_128_bits_overflows_in_part_two_alone() {
    let ones = |count| format!("{} |{}", join(DIGITS, " "), " cf".repeat(count));
    assert_eq!(solve::<Notes>(&ones(39)), answers(Some(39), Some("1".repeat(39))));
    assert_eq!(solve::<Notes>(&ones(40)), answers(Some(40), None::<u8>));
    assert_eq!(solve::<Notes>(&unlines(vec![ones(39); 4])), answers(Some(156), None::<u8>));
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    let line = format!("{} | cf acf", join(DIGITS, " "));
    for (from, to, message) in [
        ("acdeg", "abdeg", "column 1: no wiring makes these patterns the ten digits"),
        ("| cf", "| cd", "column 62: this output is not one of the ten patterns"),
        ("| cf", "| cfc", "column 64: a pattern names each wire once"),
        ("| cf", "| ch", "column 63: expected a wire from `a` to `g`, found `h`"),
        (" abcdfg", "", "column 53: expected a wire from `a` to `g`, found `|`"),
        (" |", "", "column 60: expected ` |`, found `c`"),
    ] {
        assert_eq!(error::<Notes>(&line.replace(from, to)), format!("line 1, {message}"));
    }
}
