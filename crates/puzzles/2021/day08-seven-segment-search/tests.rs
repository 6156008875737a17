//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{Answers, agrees_with_plain, answers, error, generate, solve};

use aoc2021_day08::Notes;

/// The ten patterns, when no wire is crossed.
const DIGITS: &str = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg";

#[test]
fn outputs_of_any_length() {
    agrees_with_plain::<Notes>(30, |rng| {
        unlines(generate::<Notes>(rng.bits(), 0.01).lines().map(|line| {
            let words: Vec<&str> = line.split(' ').take(10).collect();
            let output = (0..*rng.pick(&[1, 3, 4, 5, 30])).map(|_| *rng.pick(&words));
            format!("{} | {}", words.join(" "), join(output, " "))
        }))
    });
}

#[test]
fn a_changed_or_swapped_byte_is_refused_unless_the_line_is_still_valid() {
    let mut rng = Rng::new(1);
    for seed in 0..150 {
        let mut bytes = generate::<Notes>(seed, 0.001).trim_end().as_bytes().to_vec();
        let [place, other] = [(); 2].map(|()| rng.range(1..=bytes.len() - 2));
        if rng.percent(50) {
            bytes.swap(place, other);
        } else {
            bytes[place] = *rng.pick(b"abcdefgg `hiA|");
        }
        let input = String::from_utf8(bytes).unwrap();
        assert_eq!(Notes::parse(&input).is_ok(), plain(&input)[0].is_some(), "{input}");
    }
}

#[test]
fn an_output_may_start_on_the_next_line() {
    let input = generate::<Notes>(1, 0.02);
    assert_eq!(solve::<Notes>(&input.replace("| ", "|\n")), solve::<Notes>(&input));
}

#[test]
fn a_sum_past_128_bits_overflows_in_part_two_alone() {
    let ones = |count| format!("{DIGITS} |{}", " cf".repeat(count));
    assert_eq!(solve::<Notes>(&ones(39)), answers(Some(39), Some("1".repeat(39))));
    assert_eq!(solve::<Notes>(&ones(40)), answers(Some(40), None::<u8>));
    assert_eq!(solve::<Notes>(&unlines(vec![ones(39); 4])), answers(Some(156), None::<u8>));
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    let line = format!("{DIGITS} | cf acf");
    for (from, to, message) in [
        ("acdeg", "abdeg", "column 1: no wiring makes these patterns the ten digits"),
        ("| cf", "| cd", "column 62: this output is not one of the ten patterns"),
        ("| cf", "| cfc", "column 64: a pattern names each wire once"),
        ("| cf", "| ch", "column 63: expected a wire from `a` to `g`, found `h`"),
        (" abcdfg", "", "column 53: expected a wire from `a` to `g`, found `|`"),
        (" |", "", "column 60: expected `|`, found `c`"),
    ] {
        assert_eq!(error::<Notes>(&line.replace(from, to)), format!("line 1, {message}"));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day08::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
