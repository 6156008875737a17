//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, agrees_with_plain, answers, error, generate, sample, solve};

use practice_day01::{CountNumbers, MAX_DIGITS};

#[test]
fn numbers_with_many_ones_and_the_digits_beside_them() {
    agrees_with_plain::<CountNumbers>(100, |rng| {
        let first = rng.range(1..=9);
        format!("{first}{}", join((0..rng.below(4)).map(|_| *rng.pick(&[0, 1, 2, 8, 9])), ""))
    });
}

#[test]
fn there_are_n_clean_numbers_up_to_the_nth() {
    for seed in 0..100_u32 {
        let n = generate::<CountNumbers>(seed.into(), f64::from(seed + 1) / 8.0);
        let [_, nth] = solve::<CountNumbers>(&n).map(Option::unwrap);
        assert!(!nth.contains('1'));
        assert_eq!(solve::<CountNumbers>(&nth)[0].as_deref(), Some(n.trim_end()));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<CountNumbers>();
    assert_eq!(solve::<CountNumbers>(&input), plain(&input));
}

#[test]
fn a_power_of_ten_has_a_power_of_nine_below_it() {
    for zeros in [0, 19, 40, 41, MAX_DIGITS - 1] {
        let [count, _] = solve::<CountNumbers>(&format!("1{}", "0".repeat(zeros)));
        let expected = num_bigint::BigUint::from(9_u8).pow(zeros as u32) - 1_u8;
        assert_eq!(count, Some(expected.to_string()));
    }
}

#[test]
fn groups_of_three_and_leading_zeros_are_read() {
    for input in ["1,000,000", "1_000_000", "001000000"] {
        assert_eq!(solve::<CountNumbers>(input), answers(Some(531_440), Some(2_894_772)));
    }
}

#[test]
fn anything_but_one_positive_number_is_refused() {
    for (input, message) in [
        ("0", "line 1, column 1: the number must be at least 1"),
        ("-5", "line 1, column 1: expected a positive whole number, found `-`"),
        ("1.5", "line 1, column 2: expected a digit, found `.`"),
        ("1,5", "line 1, column 2: digits are grouped in threes"),
        ("0,500", "line 1, column 2: digits are grouped in threes"),
        ("1000,000", "line 1, column 5: digits are grouped in threes"),
        ("1_0000", "line 1, column 2: digits are grouped in threes"),
        ("1,000_000", "line 1, column 6: digits are grouped in threes"),
        ("1,000,", "line 1, column 7: expected a digit, found the end of the input"),
        ("15\n25", "line 2, column 1: expected the end of the input, found `2`"),
        (&"9".repeat(MAX_DIGITS + 1), "line 1, column 1: the number has more than 10,000 digits"),
    ] {
        let found = error::<CountNumbers>(input);
        assert!(found.starts_with(message), "{found}");
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        practice_day01::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
