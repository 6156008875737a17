//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, agrees_with_plain, answers, error, generate, parsed, sample, solve};

use aoc2021_day07::Crabs;

#[test]
fn crabs_at_positions_of_any_sign_and_size() {
    agrees_with_plain::<Crabs>(200, |rng| {
        let first = *rng.pick(&[-20, 0, 980, 65_520, i128::MIN, i128::MAX - 35]);
        join((0..rng.range(1..=70)).map(|_| first + rng.range(0..=35_i128)), ",")
    });
}

#[test]
fn a_crab_at_0_is_promised() {
    assert!(parsed::<Crabs>("0,4,5,9").promises().is_ok());
    let broken = parsed::<Crabs>("1,5,6,10").promises().unwrap_err();
    assert_eq!(broken.to_string(), "some crab is at 0");
}

fn positions(input: &str) -> Vec<i128> {
    input.split(',').map(|number| number.trim().parse().unwrap()).collect()
}

fn fuel(positions: &[i128], target: i128, cost: fn(u128) -> u128) -> u128 {
    positions.iter().map(|position| cost(position.abs_diff(target))).sum()
}

fn triangle(steps: u128) -> u128 {
    steps * (steps + 1) / 2
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Crabs>();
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

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day07::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
