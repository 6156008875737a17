//! Day 3 against a plain solution, and its edge cases.

use aoc2021_day03::Report;
use common::Puzzle;
use common::text::unlines;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Counts characters in lists of strings.
fn plain(input: &str) -> Answers {
    let words: Vec<&str> = input.lines().collect();
    let width = words[0].len();
    let split = |words: &[&'_ str], column: usize| -> (Vec<String>, Vec<String>) {
        words.iter().map(|&word| word.to_owned()).partition(|word| &word[column..=column] == "0")
    };
    let multiply = |a: &str, b: &str| {
        u128::from_str_radix(a, 2).unwrap().checked_mul(u128::from_str_radix(b, 2).unwrap())
    };

    let (mut gamma, mut epsilon, mut is_tied) = (String::new(), String::new(), false);
    for column in 0..width {
        let (zeros, ones) = split(&words, column);
        is_tied |= zeros.len() == ones.len();
        gamma.push(if ones.len() > zeros.len() { '1' } else { '0' });
        epsilon.push(if ones.len() > zeros.len() { '0' } else { '1' });
    }

    let rating = |wants_commoner: bool| {
        let mut left = words.clone();
        for column in 0..width {
            let (zeros, ones) = split(&left, column);
            if !zeros.is_empty() && !ones.is_empty() {
                let bit = if (ones.len() >= zeros.len()) == wants_commoner { "1" } else { "0" };
                left.retain(|word| &word[column..=column] == bit);
            }
        }
        left[0]
    };
    answers(multiply(&gamma, &epsilon).filter(|_| !is_tied), multiply(rating(true), rating(false)))
}

/// Reports with ties, repeats and shared bits, of sizes round those of a byte, a word and a strip.
fn any_report() -> impl Strategy<Value = String> {
    let width = select(vec![1, 2, 3, 7, 15, 16, 17, 33, 64, 65, 128]);
    (width, prop_oneof![1..=10_usize, 62..=67_usize], any::<bool>()).prop_flat_map(
        |(width, count, is_sparse)| {
            let word = any::<[u128; 2]>().prop_map(move |[a, b]| {
                format!("{:0width$b}", if is_sparse { a & b } else { a } >> (128 - width))
            });
            vec(word, count).prop_map(unlines)
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![3 => any_report(), 1 => generated::<Report>(0.3)]
    ) {
        prop_assert_eq!(solve::<Report>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Report>();
    assert_eq!(solve::<Report>(&input), plain(&input));
}

#[test]
fn words_wider_than_128_bits_have_the_answers_that_fit() {
    let padded = unlines(["11", "10", "10"].map(|word| format!("{word:0>300}")));
    assert_eq!(solve::<Report>(&padded), answers(None::<u8>, Some(2 * 3)));
    let extremes = unlines(["1", "1", "0"].map(|bit| bit.repeat(300)));
    assert_eq!(solve::<Report>(&extremes), answers(Some(0), Some(0)));
}

#[test]
fn a_tied_column_is_named() {
    let error = parsed::<Report>("10\n11").part_one().unwrap_err();
    assert_eq!(error.to_string(), "column 2 has as many ones as zeros");
}

#[test]
fn bad_reports_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("01\n21", "line 2, column 1: expected `0` or `1`, found `2`"),
        ("01 10", "line 1, column 3: expected `0` or `1`, found a space"),
        ("01\n1", "line 2, column 2: this row is shorter than the first"),
        ("01\n101\n1", "line 2, column 3: this row is longer than the first"),
        ("01\n\n1\n10", "line 3, column 1: expected the end of the input, found `1`"),
    ] {
        assert_eq!(error::<Report>(input), message);
    }
}

#[test]
fn each_promise_is_checked() {
    let broken = |words: &[u16]| {
        let report = parsed::<Report>(&unlines(words.iter().map(|word| format!("{word:012b}"))));
        report.keeps_promises().err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(broken(&[0, 1, 0xfff]), "");
    assert!(broken(&[0, 1, 0x1fff].map(|word| word | 0x1000)).contains("12 bits"));
    assert!(broken(&[0, 0, 0xfff]).contains("distinct"));
    assert!(broken(&[0, 0xfff]).contains("tied"));
    assert!(broken(&[0, 1, 0x7ff]).contains("constant"));
    assert!(broken(&[0, 1, 2, 0xffe, 0xfff]).contains("CO2"));
}
