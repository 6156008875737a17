//! Practice day 1 against plain counting, and its edge cases.

use practice_day01::{CountNumbers, MAX_DIGITS};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, sample, seeded, solve};

/// Counts upwards.
fn plain(input: &str) -> Answers {
    let n: usize = input.trim().parse().unwrap();
    let has_one = |mut number: usize| {
        while number > 0 && number % 10 != 1 {
            number /= 10;
        }
        number > 0
    };
    let clean = || (1..).filter(|&number| !has_one(number));
    answers(Some(clean().take_while(|&number| number <= n).count()), clean().nth(n - 1))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn counting_agrees(input in prop_oneof!["[1-9][01289]{0,3}", generated::<CountNumbers>(0.7)]) {
        prop_assert_eq!(solve::<CountNumbers>(&input), plain(&input));
    }

    #[test]
    fn there_are_n_clean_numbers_up_to_the_nth(n in "[1-9][0-9]{0,80}") {
        let [_, nth] = solve::<CountNumbers>(&n).map(Option::unwrap);
        prop_assert!(!nth.contains('1'));
        let [count, _] = solve::<CountNumbers>(&nth).map(Option::unwrap);
        prop_assert_eq!(count, n);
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
