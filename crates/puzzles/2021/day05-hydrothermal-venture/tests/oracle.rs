//! Day 5 against a plain solution, and its edge cases.

use aoc2021_day05::{Floor, MOST_STRAYS};
use common::text::{join, unlines};
use common::{FastMap, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generate, generated, parsed, sample, seeded, solve};

/// Walks along every line, counting visits to each cell.
fn plain(input: &str) -> Answers {
    let overlaps = |diagonals: bool| {
        let mut visits = FastMap::default();
        for line in input.replace(" -> ", ",").lines() {
            let numbers: Vec<i128> = line.split(',').map(|n| n.parse().unwrap()).collect();
            let (x, y) = (numbers[0], numbers[1]);
            let (across, down) = (numbers[2] - x, numbers[3] - y);
            if diagonals || across == 0 || down == 0 {
                for step in 0..=across.abs().max(down.abs()) {
                    let cell = (x + step * across.signum(), y + step * down.signum());
                    *visits.entry(cell).or_insert(0) += 1;
                }
            }
        }
        visits.values().filter(|&&lines| lines > 1).count()
    };
    answers(Some(overlaps(false)), Some(overlaps(true)))
}

/// Lines that start in a square of side `spread` at this corner, and run up to `length` steps.
fn crowd(corner: i64, spread: i64, length: i64) -> impl Strategy<Value = String> {
    let line = (0..spread, 0..spread, -1..=1_i64, -1..=1_i64, 0..=length);
    vec(line, 1..25).prop_map(move |lines| {
        unlines(lines.into_iter().map(|(x, y, across, down, steps)| {
            let (x, y) = (corner + x, corner + y);
            format!("{x},{y} -> {},{}", x + across * steps, y + down * steps)
        }))
    })
}

/// Maps that are swept whole, cut by the edge of the sweep, or in crowds too far apart for one.
fn any_floor() -> impl Strategy<Value = String> {
    let far_apart = (crowd(i64::MIN + 8, 8, 8), crowd(-4, 8, 8), crowd(i64::MAX - 15, 8, 8));
    prop_oneof![
        crowd(-3, 6, 6),
        crowd(0, 12, 250),
        crowd(-40, 80, 80),
        far_apart.prop_map(|(low, middle, high)| low + &middle + &high),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_methods_agree(input in prop_oneof![4 => any_floor(), 1 => generated::<Floor>(0.1)]) {
        prop_assert_eq!(solve::<Floor>(&input), plain(&input));
    }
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
    assert_eq!(parsed::<Floor>(&doubled).picture().unwrap().unwrap().width(), 2048);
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
fn too_many_strays_are_refused() {
    let floor = Floor::parse(&"0,0 -> 0,999999\n".repeat(MOST_STRAYS + 1));
    let error = floor.unwrap().part_one().unwrap_err().to_string();
    assert_eq!(error, "more than 1000000 pieces of line lie outside a square of side 131072");
}

#[test]
fn larger_inputs_keep_the_promises() {
    for scale in [1.01, 3.0] {
        parsed::<Floor>(&generate::<Floor>(1, scale)).keeps_promises().unwrap();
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
