//! What the checks of every day do not reach.

use common::prelude::*;
use testkit::{Answers, agrees_with_plain, error, parsed, sample, solve};

use aoc2021_day25::SeaFloor;

#[test]
fn small_floors_of_any_shape_and_crowding() {
    agrees_with_plain::<SeaFloor>(100, |rng| {
        let (width, height, full) = (rng.range(1..=8), rng.range(1..=10), rng.range(0..=100));
        random_floor(rng, width, height, full).render(|&cell| cell)
    });
}

/// A full row and column stop the herds.
#[test]
fn floors_round_whole_numbers_of_strips_and_bands() {
    agrees_with_plain::<SeaFloor>(60, |rng| {
        let (width, height) = (rng.pick(&[1, 62, 126, 190]) + rng.below(5), rng.range(1..=26));
        let full = rng.range(10..=70);
        let mut floor = random_floor(rng, width, height, full);
        floor.row_mut(rng.below(height)).fill('>');
        let x = rng.below(width);
        (0..height).for_each(|y| floor.row_mut(y)[x] = 'v');
        floor.render(|&cell| cell)
    });
}

#[test]
fn too_much_work_is_refused() {
    let why = testkit::refusal::<SeaFloor>(SeaFloor::EXAMPLES[0].input, Part::One, 500);
    assert!(why.ends_with("within the limit on work"), "{why}");
}

fn random_floor(rng: &mut Rng, width: usize, height: usize, percent_full: usize) -> Grid<char> {
    Grid::from_fn(width, height, |_| {
        if rng.percent(percent_full) { *rng.pick(&['>', 'v']) } else { '.' }
    })
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<SeaFloor>();
    assert_eq!(solve::<SeaFloor>(&input), plain(&input));
}

fn refusal(input: &str) -> String {
    parsed::<SeaFloor>(input).part_one().unwrap_err().to_string()
}

#[test]
fn herds_that_go_round_for_ever_have_no_answer() {
    assert_eq!(refusal(">.."), "the herds never stop: step 7 repeats step 4");
    assert_eq!(refusal("v\n."), "the herds never stop: step 4 repeats step 2");
}

#[test]
fn a_lone_sea_cucumber_may_block_itself() {
    for input in [">", "v", ".", ">\n.", "v."] {
        assert_eq!(solve::<SeaFloor>(input), [Some("1".to_owned()), None], "{input}");
    }
}

#[test]
fn there_is_no_part_two() {
    assert_eq!(parsed::<SeaFloor>(">.").part_two().unwrap(), Answer::NoSuchPart);
}

#[test]
fn herds_that_take_too_long_to_stop_break_a_promise() {
    // These two take 61 × 59 steps to come round again.
    let empty_rows = format!("{}\n", ".".repeat(61)).repeat(58);
    let floor = parsed::<SeaFloor>(&format!(">v{}\n{empty_rows}", ".".repeat(59)));
    let message = format!("{:#}", floor.promises().unwrap_err());
    assert!(message.contains("neither stop nor repeat within 2400 steps"), "{message}");
}

#[test]
fn misshapen_floors_are_refused_where_they_go_wrong() {
    for (input, message) in [
        (">.\nv", "line 2, column 2: this row is shorter than the first"),
        (">.\nv..", "line 2, column 3: this row is longer than the first"),
        (">.\n.<", "line 2, column 2: expected `>`, `v` or `.`, found `<`"),
    ] {
        assert_eq!(error::<SeaFloor>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day25::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
