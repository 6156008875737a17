//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, answers, error, generate, parsed, sample, solve};

use crate::{Floor, MAX_LINES};

/// Lines that start in a square of side `spread` at this corner, and run up to `length` steps.
fn crowd(rng: &mut Rng, corner: i64, spread: i64, length: i64) -> String {
    unlines((0..rng.range(1..=25)).map(|_| {
        let start = Vec2::from([(); 2].map(|()| corner + rng.range(0..=spread - 1)));
        let step = Vec2::new(rng.range(-1..=1), rng.range(-1..=1));
        format!("{start} -> {}", start + step * rng.range(0..=length))
    }))
}

#[test]
fn crowded_maps_of_any_size_and_place() {
    agrees_with_plain::<Floor>(100, |rng| match rng.below(4) {
        0 => crowd(rng, -3, 6, 6),
        1 => crowd(rng, 0, 12, 250),
        2 => crowd(rng, -40, 80, 80),
        _ => [-29_992, -29_900].map(|corner| crowd(rng, corner, 8, 8)).concat(),
    });
}

#[test]
fn too_large_a_map_is_refused() {
    let floor = parsed::<Floor>("-30000,-30000 -> 30000,30000");
    let why = floor.part_one().unwrap_err().to_string();
    assert_eq!(why, "the map is past the limit of 1000000000 cells");
}

#[test]
fn all_the_lines_may_cover_one_cell() {
    let input = "0,0 -> 1,1\n0,0 -> 0,0\n".repeat(MAX_LINES / 2);
    assert_eq!(solve::<Floor>(&input), answers(Some(1), Some(2)));
    let why = error::<Floor>(&(input + "0,0 -> 0,0"));
    assert_eq!(why, "there are more lines than the limit of 60000");
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Floor>();
    assert_eq!(solve::<Floor>(&input), plain(&input));
}

#[test]
fn lines_may_span_every_coordinate() {
    let input = "-30000,0 -> 30000,0\n".repeat(2);
    assert_eq!(solve::<Floor>(&input), answers(Some(60_001), Some(60_001)));
    assert!(parsed::<Floor>(&input).drawing(Part::Two).unwrap().unwrap().width() <= 2048);
}

#[test]
fn larger_inputs_keep_the_promises() {
    for scale in [1.01, 3.0] {
        parsed::<Floor>(&generate::<Floor>(1, scale)).promises().unwrap();
    }
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("0,0 -> 1,1\n0,0 -> 2,1", "line 2, column 1: a line is horizontal, vertical or at 45°"),
        ("0,0 -> 11,1?1", "line 1, column 12: expected the end of the line, found `?`"),
        ("0,0 => 1,1", "line 1, column 5: expected ` -> `, found `=`"),
        ("0,0 -> 1", "line 1, column 9: expected `,`, found the end of the input"),
        ("30001,0 -> 0,0", "line 1, column 1: a coordinate is from -30000 to 30000"),
    ] {
        assert_eq!(error::<Floor>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
