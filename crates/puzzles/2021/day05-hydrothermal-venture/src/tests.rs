//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{
    Answers, agrees_with_plain, answers, error, generate, parsed, refusal, sample, solve,
};

use crate::{Floor, Survey};

/// Lines that start in a square of side `spread` at this corner, and run up to `length` steps.
fn crowd(rng: &mut Rng, corner: i64, spread: i64, length: i64) -> String {
    unlines((0..rng.range(1..=25)).map(|_| {
        let start = Vec2::from([(); 2].map(|()| corner + rng.range(0..=spread - 1)));
        let step = Vec2::new(rng.range(-1..=1), rng.range(-1..=1));
        format!("{start} -> {}", start + step * rng.range(0..=length))
    }))
}

#[test]
fn maps_that_are_swept_whole_or_in_part() {
    agrees_with_plain::<Floor>(200, |rng| match rng.below(4) {
        0 => crowd(rng, -3, 6, 6),
        1 => crowd(rng, 0, 12, 250),
        2 => crowd(rng, -40, 80, 80),
        _ => [i64::MIN + 8, -4, i64::MAX - 15].map(|corner| crowd(rng, corner, 8, 8)).concat(),
    });
}

#[test]
fn an_official_map_is_swept_whole() {
    assert!(Survey::new(&parsed::<Floor>(&sample::<Floor>()).vents).strays.is_empty());
}

#[test]
fn too_many_strays_or_crossings_are_refused() {
    let lattice =
        unlines((0..20).map(|n| format!("{0},0 -> {0},999999\n0,{0} -> 999999,{0}", n * 50_000)));
    assert!(refusal::<Floor>(&lattice, Part::One, 30).starts_with("more than 1000000 pieces"));
    assert!(refusal::<Floor>(&lattice, Part::One, 100).starts_with("the lines cross more than"));
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Floor>();
    assert_eq!(solve::<Floor>(&input), plain(&input));
}

#[test]
fn lines_may_span_every_coordinate() {
    let (min, max) = (i64::MIN, i64::MAX);
    let row = format!("{min},0 -> {max},0\n");
    let diagonals = format!("{min},{min} -> {max},{max}\n{max},{min} -> {min},{max}\n");
    let all = 1_u128 << 64;
    assert_eq!(solve::<Floor>(&row.repeat(2)), answers(Some(all), Some(all)));
    // The diagonals cross each other between cells, and the row at 0,0 and -1,0.
    assert_eq!(solve::<Floor>(&(row.clone() + &diagonals)), answers(Some(0), Some(2)));
    let doubled = (row + &diagonals).repeat(2);
    assert_eq!(solve::<Floor>(&doubled), answers(Some(all), Some(3 * all - 2)));
    assert_eq!(
        parsed::<Floor>(&doubled).drawing(common::Part::Two).unwrap().unwrap().width(),
        2048
    );
}

#[test]
fn two_distant_copies_of_the_sample_triple_its_answers() {
    let input = sample::<Floor>();
    let copy = |prefix: &str| {
        let moved = |number: &str| format!("{prefix}{number:0>3}");
        let cell = |cell: &str| join(cell.split(',').map(moved), ",");
        unlines(input.lines().map(|line| join(line.split(" -> ").map(cell), " -> ")))
    };
    let tripled = solve::<Floor>(&input).map(|n| Some((3 * n?.parse::<u32>().ok()?).to_string()));
    assert_eq!(solve::<Floor>(&(copy("-7000000") + &input + &copy("7000000"))), tripled);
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
        (
            "9223372036854775808,0 -> 0,0",
            "line 1, column 1: expected a number that fits 64 bits with its sign",
        ),
    ] {
        assert_eq!(error::<Floor>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
