//! What the checks of every day do not reach.

use common::prelude::*;
use testkit::{Answers, agrees_with_plain, error, parsed, sample, solve};

use aoc2021_day17::{MAX_DISTANCE, Target};

#[test]
fn thin_and_thick_targets_on_every_side_of_the_launcher() {
    agrees_with_plain::<Target>(1000, |rng| {
        let [(left, right), (bottom, top)] = [(); 2].map(|()| {
            let (reach, thickness) = (*rng.pick(&[4, 40]), *rng.pick(&[2, 30]));
            let low = rng.range(-reach..=reach);
            (low, low + rng.range(0..=thickness))
        });
        target(left, right, bottom, top)
    });
}

fn target(left: i64, right: i64, bottom: i64, top: i64) -> String {
    format!("target area: x={left}..{right}, y={bottom}..{top}")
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
fn the_furthest_target_has_exact_answers() {
    // Dropped straight, a probe hits depth d once for each odd divisor of d, from above or below.
    let depth = i128::from(MAX_DISTANCE);
    let target = parsed::<Target>(&target(0, 0, -MAX_DISTANCE, -MAX_DISTANCE));
    assert_eq!(target.part_one().unwrap(), (depth * (depth - 1) / 2).into());
    assert_eq!(target.part_two().unwrap(), (2 * 7).into());
}

#[test]
fn bad_targets_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("target area: x=1..2", "line 1, column 20: expected `, y=`"),
        ("target area: x=1.2, y=3..4", "line 1, column 18: expected `..`, found `2`"),
        ("target area: x=1..2, y=-3..-4", "line 1, column 24: a range starts with its lower end"),
        (&target(1, MAX_DISTANCE + 1, 3, 4), "line 1, column 19: a coordinate is past the limit"),
        (&target(i64::MIN, 0, 3, 4), "line 1, column 16: a coordinate is past the limit"),
    ] {
        assert!(error::<Target>(input).starts_with(message), "{}", error::<Target>(input));
    }
}

#[test]
fn a_shallow_target_far_away_breaks_the_usual_formula_and_so_a_promise() {
    assert!(parsed::<Target>(&target(20, 30, -3, -1)).promises().is_ok());
    assert!(parsed::<Target>(&target(20, 30, -2, -1)).promises().is_err());
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day17::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
