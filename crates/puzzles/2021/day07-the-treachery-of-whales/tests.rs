//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, agrees_with_plain, answers, error, generate, parsed, sample, solve};

use aoc2021_day07::Crabs;

#[test]
fn crabs_at_positions_of_any_sign_and_size() {
    agrees_with_plain::<Crabs>(200, |rng| {
        let first = *rng.pick(&[-20, 0, 980, 65_520, i32::MIN, i32::MAX - 35]);
        join((0..rng.range(1..=70)).map(|_| first + rng.range(0..=35_i32)), ",")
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
fn fuel_is_exact_past_64_bits() {
    assert_eq!(solve::<Crabs>("0,65535"), answers(Some(65_535), Some(1 << 30)));
    // Of each two crabs, one takes 2³¹ steps and the other one fewer.
    let ends = join(vec![format!("{},{}", i32::MIN, i32::MAX); 8], ",");
    assert_eq!(solve::<Crabs>(&ends), answers(Some(8 * u64::from(u32::MAX)), Some(1_u128 << 65)));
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
        (
            &(1_u32 << 31).to_string(),
            "line 1, column 1: expected a number from -2147483648 to 2147483647",
        ),
    ] {
        assert_eq!(error::<Crabs>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day07::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
