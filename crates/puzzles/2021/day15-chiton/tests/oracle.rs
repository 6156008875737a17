//! Day 15 against a plain solution, and its edge cases.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc2021_day15::Cave;
use common::prelude::{Explanation, Grid, Part, Point, Puzzle, Rng};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generate, generated, parsed, sample, seeded, solve};

/// Dijkstra's search with a heap, on the cave repeated `repeats` times each way.
fn lowest_risk(input: &str, repeats: usize) -> u32 {
    let cave: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    let (width, height) = (cave[0].len(), cave.len());
    let risk = |x: usize, y: usize| {
        let first = u32::from(cave[y % height][x % width] - b'0');
        (0..x / width + y / height).fold(first, |risk, _| if risk == 9 { 1 } else { risk + 1 })
    };
    let (width, height) = (width * repeats, height * repeats);
    let mut best = vec![vec![u32::MAX; width]; height];
    best[0][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0_usize, 0_usize))]);
    while let Some(Reverse((total, x, y))) = heap.pop() {
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            if x < width && y < height && total + risk(x, y) < best[y][x] {
                best[y][x] = total + risk(x, y);
                heap.push(Reverse((best[y][x], x, y)));
            }
        }
    }
    best[height - 1][width - 1]
}

fn plain(input: &str) -> Answers {
    answers(Some(lowest_risk(input, 1)), Some(lowest_risk(input, 5)))
}

fn cave(width: usize, height: usize, risk: impl FnMut(Point) -> u8) -> String {
    Grid::from_fn(width, height, risk).render(|&digit| char::from(digit))
}

fn part_one(input: &str) -> String {
    parsed::<Cave>(input).part_one().unwrap().to_string()
}

/// Squares and rectangles, from smooth to maze-like, with and without zeros.
fn any_cave() -> impl Strategy<Value = String> {
    let shapes = prop_oneof![(1..=14_usize).prop_map(|n| (n, n)), (1..=9_usize, 1..=9_usize)];
    let digits = prop::sample::select(vec!["123456789", "19", "119", "9", "0123456789", "09"]);
    (shapes, digits, any::<u64>()).prop_map(|((width, height), digits, seed)| {
        let mut rng = Rng::new(seed);
        cave(width, height, |_| *rng.pick(digits.as_bytes()))
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn both_methods_agree(input in prop_oneof![3 => any_cave(), 1 => generated::<Cave>(0.04)]) {
        prop_assert_eq!(solve::<Cave>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Cave>();
    assert_eq!(solve::<Cave>(&input), plain(&input));
}

#[test]
fn sides_around_a_whole_number_of_vectors_are_right() {
    let mut rng = Rng::new(1);
    for side in [31, 32, 33, 63, 64, 65] {
        let input = cave(side, side, |_| *rng.pick(b"1129"));
        assert_eq!(part_one(&input), lowest_risk(&input, 1).to_string());
    }
}

/// The wave follows the short climbs, and leaves those beyond its memory to the search.
#[test]
fn a_path_may_climb_any_distance() {
    for climb in (1..80).step_by(3) {
        let input = cave(80, 80, |Point { x, y }| {
            let down_and_across = (x == 0 && y <= climb) || (y == climb && x <= 40);
            let up_and_on = (x == 40 && y <= climb) || (y == 0 && x >= 40) || x == 79;
            if down_and_across || up_and_on { b'1' } else { b'9' }
        });
        assert_eq!(part_one(&input), lowest_risk(&input, 1).to_string(), "a climb of {climb}");
    }
}

/// A trail along a diagonal turns back at every other step, which wears out the wave's patience.
#[test]
fn a_path_may_zigzag_across_the_wave() {
    let input = cave(250, 250, |Point { x, y }| {
        let (band, on_band) = ((x + y) / 10, (x + y) % 10 < 2);
        let joins_bands = if band % 2 == 0 { x == 0 || y == 249 } else { y == 0 || x == 249 };
        if on_band || joins_bands { b'1' } else { b'9' }
    });
    assert_eq!(part_one(&input), lowest_risk(&input, 1).to_string());
}

#[test]
fn totals_pass_sixteen_bits() {
    // The smallest square that can.
    let cave = Cave::parse(&format!("{}\n", "9".repeat(3642)).repeat(3642)).unwrap();
    assert_eq!(cave.part_one().unwrap().to_string(), (9 * 2 * 3641).to_string());
}

#[test]
fn a_map_past_the_limit_is_refused_by_itself() {
    let cave = Cave::parse(&format!("{}\n", "1".repeat(2001)).repeat(2001)).unwrap();
    assert_eq!(cave.part_one().unwrap().to_string(), "4000");
    let message = "a map of 10005×10005 is past the limit of 100000000 cells";
    assert_eq!(cave.part_two().unwrap_err().to_string(), message);
}

#[test]
fn many_tiny_caves_need_a_step_up_or_left() {
    let winds = |&seed: &u64| {
        let input = generate::<Cave>(seed, 0.0001);
        let mut out = Explanation::new(&[Part::One]);
        parsed::<Cave>(&input).explain(&mut out);
        !out.finish().contains(&format!("right and down would cost {}.", lowest_risk(&input, 1)))
    };
    let winding = (0..100).filter(winds).count();
    assert!((25..=75).contains(&winding), "{winding} of 100");
}

#[test]
fn misshapen_caves_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("12\n3", "line 2, column 2: this row is shorter than the first"),
        ("12\n345", "line 2, column 3: this row is longer than the first"),
        ("12\n3x", "line 2, column 2: expected a digit, found `x`"),
    ] {
        assert_eq!(error::<Cave>(input), message);
    }
}
