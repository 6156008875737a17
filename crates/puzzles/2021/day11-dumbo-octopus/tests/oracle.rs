//! Day 11 against a plain solution, and its edge cases.

use std::collections::HashSet;

use aoc2021_day11::Cavern;
use common::Puzzle;
use common::text::{join, unlines};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

fn gain(grid: &mut [Vec<u8>], y: usize, x: usize) {
    let Some(energy) = grid.get_mut(y).and_then(|row| row.get_mut(x)) else { return };
    *energy += 1;
    if *energy == 10 {
        for near_y in y.saturating_sub(1)..=y + 1 {
            for near_x in x.saturating_sub(1)..=x + 1 {
                gain(grid, near_y, near_x);
            }
        }
    }
}

/// Follows each flash by recursion, and remembers every grid.
fn plain(input: &str) -> Answers {
    let mut grid: Vec<Vec<u8>> =
        input.lines().map(|line| line.bytes().map(|byte| byte - b'0').collect()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    let (mut total, mut together, mut seen) = (0, None, HashSet::new());
    for step in 1.. {
        for cell in 0..width * height {
            gain(&mut grid, cell / width, cell % width);
        }
        let flashed = grid.iter_mut().flatten().filter(|energy| **energy > 9);
        let flashes = flashed.map(|energy| *energy = 0).count();
        total += if step <= 100 { flashes } else { 0 };
        together = together.or((flashes == width * height).then_some(step));
        if !seen.insert(grid.concat()) && step >= 100 {
            break;
        }
    }
    answers(Some(total), together)
}

/// Rectangles on both sides of what fits in vectors. A narrow range of energies flashes together.
fn any_grid() -> impl Strategy<Value = String> {
    let width = prop_oneof![1..=4_usize, 15..=18_usize];
    (width, 1..=12_usize, 0..=8_u8).prop_flat_map(|(width, height, lowest)| {
        vec(vec(lowest..=9, width), height)
            .prop_map(|rows| unlines(rows.iter().map(|row| join(row, ""))))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![9 => any_grid(), 1 => generated::<Cavern>(1.0)]
    ) {
        prop_assert_eq!(solve::<Cavern>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Cavern>();
    assert_eq!(solve::<Cavern>(&input), plain(&input));
}

#[test]
fn one_flash_can_set_off_a_whole_large_grid() {
    let input = unlines(vec!["8".repeat(300); 300]).replacen('8', "9", 1);
    assert_eq!(solve::<Cavern>(&input), answers(Some(10 * 300 * 300), Some(1)));
}

#[test]
fn a_grid_that_cycles_says_so() {
    assert_eq!(
        parsed::<Cavern>("05").part_two().unwrap_err().to_string(),
        "the octopuses never flash together: step 137 leaves them as step 128 did"
    );
}

#[test]
fn a_search_that_runs_out_of_steps_says_so() {
    let cavern = parsed::<Cavern>(Cavern::EXAMPLES[0].input);
    assert_eq!(cavern.common_flash_within(195).unwrap(), 195);
    assert_eq!(
        cavern.common_flash_within(194).unwrap_err().to_string(),
        "no common flash and no cycle within the limit of 194 steps"
    );
}

#[test]
fn misshapen_grids_are_refused_where_they_go_wrong() {
    assert_eq!(error::<Cavern>("12\n3x"), "line 2, column 2: expected a digit, found `x`");
    assert_eq!(error::<Cavern>("12\n3"), "line 2, column 2: this row is shorter than the first");
}
