//! Day 17 against a plain solution, and its edge cases.

use aoc2021_day17::{FURTHEST, Target};
use common::Puzzle;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Fires every shot up to well past the speeds that could hit. A hit at the very top of those
/// speeds means that there is no end to them.
fn plain(input: &str) -> Answers {
    let words = input.split(|c: char| !c.is_ascii_digit() && c != '-');
    let edges: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
    let [left, right, bottom, top] = edges[..] else { panic!("four numbers") };
    let fastest = edges.iter().map(|edge| edge.abs()).max().unwrap() + 3;
    let mut peaks = Vec::new();
    for upward in bottom.min(0) - 1..=fastest {
        for sideways in left.min(0) - 1..=right.max(0) + 1 {
            let (mut x, mut y, mut dx, mut dy) = (0, 0, sideways, upward);
            let (mut peak, mut hit) = (0, false);
            while (dy >= 0 || y >= bottom) && (hit || dx <= 0 || x <= right) {
                (x, y, dx, dy) = (x + dx, y + dy, dx - dx.signum(), dy - 1);
                peak = peak.max(y);
                hit |= (left..=right).contains(&x) && (bottom..=top).contains(&y);
            }
            if hit && upward == fastest {
                return [None, None];
            }
            peaks.extend(hit.then_some(peak));
        }
    }
    answers(peaks.iter().max(), Some(peaks.len()))
}

fn target(left: i64, right: i64, bottom: i64, top: i64) -> String {
    format!("target area: x={left}..{right}, y={bottom}..{top}")
}

/// Thin and thick targets on every side of the launcher, and round it.
fn any_target() -> impl Strategy<Value = String> {
    let range = || {
        (prop_oneof![-4..=4_i64, -40..=40_i64], prop_oneof![0..3_i64, 0..30_i64])
            .prop_map(|(low, extra)| (low, low + extra))
    };
    (range(), range()).prop_map(|(x, y)| target(x.0, x.1, y.0, y.1))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn both_methods_agree(input in prop_oneof![9 => any_target(), 1 => generated::<Target>(0.05)]) {
        prop_assert_eq!(solve::<Target>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Target>();
    assert_eq!(solve::<Target>(&input), plain(&input));
}

#[test]
fn a_level_target_that_probes_stall_over_has_no_answer() {
    let error = parsed::<Target>(&target(20, 30, -1, 1)).part_two().unwrap_err();
    assert!(error.to_string().starts_with("infinitely many shots hit"));
}

#[test]
fn the_furthest_target_has_answers_past_64_bits() {
    // Dropped straight, a probe hits depth d once for each odd divisor of d, from above or below.
    let depth = i128::from(FURTHEST);
    let target = parsed::<Target>(&target(0, 0, -FURTHEST, -FURTHEST));
    assert_eq!(target.part_one().unwrap(), (depth * (depth - 1) / 2).into());
    assert_eq!(target.part_two().unwrap(), (2 * 13).into());
}

#[test]
fn bad_targets_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("target area: x=1..2", "line 1, column 20: expected `, y=`"),
        ("target area: x=1.2, y=3..4", "line 1, column 18: expected `..`, found `2`"),
        ("target area: x=1..2, y=-3..-4", "line 1, column 24: a range starts with its lower end"),
        (&target(1, FURTHEST + 1, 3, 4), "line 1, column 19: a coordinate is past the limit"),
        (&target(i64::MIN, 0, 3, 4), "line 1, column 16: a coordinate is past the limit"),
    ] {
        assert!(error::<Target>(input).starts_with(message), "{}", error::<Target>(input));
    }
}

#[test]
fn a_shallow_target_far_away_breaks_the_usual_formula_and_so_a_promise() {
    assert!(parsed::<Target>(&target(20, 30, -3, -1)).keeps_promises().is_ok());
    assert!(parsed::<Target>(&target(20, 30, -2, -1)).keeps_promises().is_err());
}
