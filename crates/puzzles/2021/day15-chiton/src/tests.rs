//! What the checks of every day do not reach.

use common::prelude::*;
use testkit::{Answers, agrees_with_plain, error, generate, parsed, sample, solve};

use crate::Cave;
use crate::wave::{SHORT_MEMORY, Wave};

#[test]
fn squares_and_rectangles_from_smooth_to_maze_like() {
    agrees_with_plain::<Cave>(100, |rng| {
        let width = rng.range(1..=14);
        let height = if rng.percent(50) { width } else { rng.range(1..=9) };
        let digits = *rng.pick(&["123456789", "19", "119", "9", "0123456789", "09"]);
        cave(width, height, |_| *rng.pick(digits.as_bytes()))
    });
}

#[test]
fn a_short_memory_is_enough_for_an_official_cave() {
    let cave = parsed::<Cave>(&sample::<Cave>()).risks;
    for repeats in [1, 5] {
        assert_eq!(
            Wave::across(&cave, repeats, SHORT_MEMORY).unwrap().blocks.height(),
            SHORT_MEMORY
        );
    }
}

fn lowest_risk(input: &str) -> Answer {
    crate::plain::solve(input, Part::One).unwrap()
}

fn cave(width: usize, height: usize, risk: impl FnMut(Point) -> u8) -> String {
    Grid::from_fn(width, height, risk).render(|&digit| char::from(digit))
}

fn part_one(input: &str) -> String {
    parsed::<Cave>(input).part_one().unwrap().to_string()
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
        assert_eq!(part_one(&input), lowest_risk(&input).to_string());
    }
}

/// The wave follows the short climbs, and starts again with a longer memory for the others.
#[test]
fn a_path_may_climb_any_distance() {
    for climb in (1..80).step_by(3) {
        let input = cave(80, 80, |Point { x, y }| {
            let down_and_across = (x == 0 && y <= climb) || (y == climb && x <= 40);
            let up_and_on = (x == 40 && y <= climb) || (y == 0 && x >= 40) || x == 79;
            if down_and_across || up_and_on { b'1' } else { b'9' }
        });
        assert_eq!(part_one(&input), lowest_risk(&input).to_string(), "a climb of {climb}");
    }
}

/// A trail along a diagonal turns back at every other step, which takes a great many sweeps.
#[test]
fn a_path_may_zigzag_across_the_wave() {
    let input = cave(250, 250, |Point { x, y }| {
        let (band, on_band) = ((x + y) / 10, (x + y) % 10 < 2);
        let joins_bands = if band % 2 == 0 { x == 0 || y == 249 } else { y == 0 || x == 249 };
        if on_band || joins_bands { b'1' } else { b'9' }
    });
    assert_eq!(part_one(&input), lowest_risk(&input).to_string());
}

#[test]
fn the_highest_total_fits_sixteen_bits() {
    for (width, height) in [(6999, 1), (1, 6999)] {
        assert_eq!(part_one(&cave(width, height, |_| b'9')), (9 * 6998).to_string());
    }
}

#[test]
fn a_map_past_the_limit_is_refused_by_itself() {
    let cave = Cave::parse(&format!("{}\n", "1".repeat(701)).repeat(700)).unwrap();
    assert_eq!(cave.part_one().unwrap().to_string(), "1399");
    let message = "3505×3500 is past the limit on a map's size";
    assert_eq!(cave.part_two().unwrap_err().to_string(), message);
}

#[test]
fn many_tiny_caves_need_a_step_up_or_left() {
    let winds = |&seed: &u64| {
        let input = generate::<Cave>(seed, 0.0001);
        let mut out = Explanation::new(&[Part::One]);
        parsed::<Cave>(&input).working(&mut out);
        !out.finish().contains(&format!("right and down would cost {}.", lowest_risk(&input)))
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

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
