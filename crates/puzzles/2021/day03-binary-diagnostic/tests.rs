//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{agrees_with_plain, answers, error, parsed, solve};

use aoc2021_day03::Report;

#[test]
fn reports_with_ties_repeats_and_words_of_any_width() {
    agrees_with_plain::<Report>(200, |rng| {
        let (width, ones) = (*rng.pick(&[1, 2, 3, 7, 16, 33, 64, 65, 128]), *rng.pick(&[25, 50]));
        let count = if rng.percent(50) { rng.range(1..=10) } else { rng.range(62..=67) };
        unlines((0..count).map(|_| join((0..width).map(|_| u8::from(rng.percent(ones))), "")))
    });
}

#[test]
fn words_of_128_bits_have_the_answers_that_fit() {
    let padded = unlines(["11", "10", "10"].map(|word| format!("{word:0>128}")));
    assert_eq!(solve::<Report>(&padded), answers(None::<u8>, Some(2 * 3)));
    let extremes = unlines(["1", "1", "0"].map(|bit| bit.repeat(128)));
    assert_eq!(solve::<Report>(&extremes), answers(Some(0), Some(0)));
    assert_eq!(error::<Report>(&"1".repeat(129)), "the limit for a word is 128 bits");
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
        report.promises().err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(broken(&[0, 1, 0xfff]), "");
    assert!(broken(&[0, 1, 0x1fff].map(|word| word | 0x1000)).contains("12 bits"));
    assert!(broken(&[0, 0, 0xfff]).contains("distinct"));
    assert!(broken(&[0, 0xfff]).contains("tied"));
    assert!(broken(&[0, 1, 0x7ff]).contains("constant"));
    assert!(broken(&[0, 1, 2, 0xffe, 0xfff]).contains("CO2"));
}
