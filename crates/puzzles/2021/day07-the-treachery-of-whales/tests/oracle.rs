//! Day 7 against a plain solution, and its edge cases.

use aoc2021_day07::Crabs;
use common::Puzzle;
use common::text::join;
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generate, generated, parsed, sample, seeded, solve};

fn positions(input: &str) -> Vec<i128> {
    input.split(',').map(|number| number.trim().parse().unwrap()).collect()
}

fn fuel(positions: &[i128], target: i128, cost: fn(u128) -> u128) -> u128 {
    positions.iter().map(|position| cost(position.abs_diff(target))).sum()
}

fn triangle(steps: u128) -> u128 {
    steps * (steps + 1) / 2
}

/// Tries every position between the outermost crabs.
fn plain(input: &str) -> Answers {
    let positions = positions(input);
    let targets = *positions.iter().min().unwrap()..=*positions.iter().max().unwrap();
    let least = |cost| targets.clone().map(|target| fuel(&positions, target, cost)).min();
    answers(least(|steps| steps), least(triangle))
}

/// Crabs on both sides of every change in sign, length and width.
fn any_crabs() -> impl Strategy<Value = String> {
    let firsts = [-20, 0, 80, 980, 9980, 65_500, 65_520, i128::MIN, i128::MAX - 35];
    let separator = prop_oneof![4 => Just(","), 1 => Just(", ")];
    (proptest::sample::select(firsts.to_vec()), vec(0..=35_i128, 1..70), separator).prop_map(
        |(first, offsets, separator)| join(offsets.iter().map(|offset| first + offset), separator),
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_methods_agree(input in prop_oneof![3 => any_crabs(), 1 => generated::<Crabs>(0.1)]) {
        prop_assert_eq!(solve::<Crabs>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Crabs>();
    assert_eq!(solve::<Crabs>(&input), plain(&input));
}

#[test]
fn more_crabs_than_a_16_bit_count_holds() {
    let input = "1,".repeat(70_000) + "4,9";
    assert_eq!(solve::<Crabs>(&input), plain(&input));
}

#[test]
fn answers_are_exact_to_128_bits_and_then_overflow() {
    assert_eq!(solve::<Crabs>("0,65535"), answers(Some(65_535), Some(1 << 30)));
    // Each crab takes 2⁶⁴ - 1 steps, or in the second case one more.
    let far = (1_u128 << 65) - 2;
    let fuel = (far / 2) << 64;
    assert_eq!(solve::<Crabs>(&format!("0,{far}")), answers(Some(far), Some(fuel)));
    assert_eq!(solve::<Crabs>(&format!("-2,{far}")), answers(Some(far + 2), None::<u8>));

    let ends = format!("{},{}", i128::MIN, i128::MAX);
    assert_eq!(solve::<Crabs>(&ends), answers(Some(u128::MAX), None::<u8>));
    let error = parsed::<Crabs>(&format!("{ends},{ends}")).part_one().unwrap_err();
    assert_eq!(error.to_string(), "the answer overflows 128 bits");
}

#[test]
fn tiny_inputs_often_catch_either_way_of_rounding_the_mean() {
    let caught = |round: fn(i128, i128) -> i128| {
        let inputs = (0..100).map(|seed| generate::<Crabs>(seed, 0.001));
        let wrong = inputs.filter(|input| {
            let positions = positions(input);
            let target = round(positions.iter().sum(), positions.len() as i128);
            plain(input)[1] != Some(fuel(&positions, target, triangle).to_string())
        });
        wrong.count()
    };
    assert!(caught(|sum, count| (2 * sum + count) / (2 * count)) >= 50);
    assert!(caught(|sum, count| sum / count) >= 5);
}

#[test]
fn a_stray_byte_anywhere_in_a_long_list_is_noticed() {
    let input = generate::<Crabs>(1, 0.06);
    for place in 0..input.len() - 1 {
        for stray in [":", "/", ",,", "é"] {
            let mut damaged = input.clone();
            damaged.replace_range(place..=place, stray);
            assert!(error::<Crabs>(&damaged).starts_with("line 1, "), "{damaged}");
        }
    }
}

#[test]
fn bad_lists_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1,,2", "line 1, column 3: expected a number, found `,`"),
        ("1,2,", "line 1, column 5: expected a number, found the end of the input"),
        ("1,2\n3", "line 2, column 1: expected the end of the input, found `3`"),
        (&"9".repeat(39), "line 1, column 1: expected a number that fits 128 bits with its sign"),
    ] {
        assert_eq!(error::<Crabs>(input), message);
    }
}
