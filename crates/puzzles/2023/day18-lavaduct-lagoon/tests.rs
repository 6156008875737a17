//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2023_day18::DigPlan;

/// The letters of part one, in the order of the digits of part two.
const WAYS: [(&str, Direction); 4] =
    [("R", Direction::Right), ("D", Direction::Down), ("L", Direction::Left), ("U", Direction::Up)];

#[test]
fn short_walks_that_may_cross_or_double_back() {
    testkit::agrees_with_plain::<DigPlan>(400, |rng| {
        let mut steps: Vec<_> =
            (0..rng.range(1..=5)).map(|_| (rng.below(4), rng.range(0..=4))).collect();
        let end =
            steps.iter().fold(Vec2::ZERO, |at, &(way, length)| at + WAYS[way].1.step() * length);
        steps.push((if end.x < 0 { 0 } else { 2 }, end.x.abs()));
        steps.push((if end.y < 0 { 1 } else { 3 }, end.y.abs()));
        unlines(
            steps
                .iter()
                .map(|&(way, length)| format!("{} {length} (#{length:05x}{way})", WAYS[way].0)),
        )
    });
}

#[test]
fn a_trench_that_is_no_simple_loop_is_refused() {
    let refusal = |input, steps| testkit::refusal::<DigPlan>(input, Part::One, steps);
    assert_eq!(refusal("R 2 (#000000)", 9), "the trench ends at 2,0, and not where it began");
    assert_eq!(refusal("R 2 (#000000)\nL 2 (#000000)", 9), "the trench meets itself at 1,0");
    assert_eq!(refusal("R 2 (#000000)\nL 2 (#000000)", 0), "the trench is too long to check");
}
