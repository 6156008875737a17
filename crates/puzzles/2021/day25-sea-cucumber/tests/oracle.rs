//! Day 25 against a plain solution, and its edge cases.

use std::collections::HashSet;

use aoc2021_day25::{MAX_WORDS, SeaFloor};
use common::prelude::{Answer, Grid, Puzzle, Rng};
use proptest::prelude::*;
use testkit::{Answers, error, generated, parsed, sample, seeded, solve};

/// Moves one herd, cell by cell, and says whether anybody moved.
fn move_herd(floor: &mut [Vec<u8>], herd: u8, dx: usize, dy: usize) -> bool {
    let before = floor.to_vec();
    let mut moved = false;
    for (y, row) in before.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &cell)| cell == herd) {
            let (to_x, to_y) = ((x + dx) % row.len(), (y + dy) % before.len());
            if before[to_y][to_x] == b'.' {
                (floor[y][x], floor[to_y][to_x]) = (b'.', herd);
                moved = true;
            }
        }
    }
    moved
}

/// Steps until nobody moves, or the floor is one that has been seen before.
fn plain(input: &str) -> Answers {
    let mut floor: Vec<Vec<u8>> = input.lines().map(Vec::from).collect();
    let mut seen = HashSet::new();
    while seen.insert(floor.concat()) {
        let moved = [move_herd(&mut floor, b'>', 1, 0), move_herd(&mut floor, b'v', 0, 1)];
        if moved == [false; 2] {
            return [Some(seen.len().to_string()), None];
        }
    }
    [None, None]
}

fn random_floor(rng: &mut Rng, width: usize, height: usize, percent_full: usize) -> Grid<char> {
    Grid::from_fn(width, height, |_| {
        if rng.percent(percent_full) { *rng.pick(&['>', 'v']) } else { '.' }
    })
}

/// Small floors of any shape and crowding. Many never stop.
fn small_floor() -> impl Strategy<Value = String> {
    (1..=8_usize, 1..=10_usize, 0..=100_usize, any::<u64>()).prop_map(|(w, h, full, seed)| {
        random_floor(&mut Rng::new(seed), w, h, full).render(|&cell| cell)
    })
}

/// Floors around whole numbers of strips and bands. A full row and column stop the herds.
fn walled_floor() -> impl Strategy<Value = String> {
    let widths = prop_oneof![1..=3_usize, 62..=66_usize, 127..=130_usize, 192..=193_usize];
    (widths, 1..=26_usize, 10..=70_usize, any::<u64>()).prop_map(|(width, height, full, seed)| {
        let mut rng = Rng::new(seed);
        let mut floor = random_floor(&mut rng, width, height, full);
        floor.row_mut(rng.below(height)).fill('>');
        let x = rng.below(width);
        (0..height).for_each(|y| floor.row_mut(y)[x] = 'v');
        floor.render(|&cell| cell)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_methods_agree(
        input in prop_oneof![small_floor(), walled_floor(), generated::<SeaFloor>(0.03)],
    ) {
        prop_assert_eq!(solve::<SeaFloor>(&input), plain(&input));
    }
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
fn a_floor_past_the_limit_is_refused() {
    let floor = SeaFloor::parse(&".\n".repeat(MAX_WORDS + 1)).unwrap();
    let message = "a floor of 1×8388609 is past the limit of 8388608 words";
    assert_eq!(floor.part_one().unwrap_err().to_string(), message);
}

#[test]
fn herds_that_take_too_long_to_stop_break_a_promise() {
    // These two take 61 × 59 steps to come round again.
    let empty_rows = format!("{}\n", ".".repeat(61)).repeat(58);
    let floor = parsed::<SeaFloor>(&format!(">v{}\n{empty_rows}", ".".repeat(59)));
    let message = format!("{:#}", floor.keeps_promises().unwrap_err());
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
