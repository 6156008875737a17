//! The fast primitives against plain ones.

use std::fmt::Debug;

use common::grid::{Grid, Point, Touch};
use common::parse::{self, Integer, ParseError, integer, lines};
use common::text::{Position, Spaces, tidy};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Settings for a property test that tries the same `cases` on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2021),
        failure_persistence: None,
        max_shrink_iters: 500,
        ..ProptestConfig::default()
    }
}

fn integer_agrees_with_std<T: Integer + PartialEq + Debug>(number: &str, after: &str) {
    let text = format!("{number}{after}");
    let expected = number.parse::<T>().ok().filter(|_| T::SIGNED || !number.starts_with('-'));
    let expected = expected.map(|value| (after.as_bytes(), value));
    assert_eq!(integer::<T>(text.as_bytes()).ok(), expected, "{text:?}");
}

/// Widths on both sides of a 64-cell word.
fn grids() -> impl Strategy<Value = Grid<bool>> {
    (prop_oneof![0..6_usize, 62..67_usize, Just(128)], 0..6_usize, 0.1..1.0).prop_flat_map(
        |(width, height, density)| {
            vec(proptest::bool::weighted(density), width * height)
                .prop_map(move |cells| Grid::from_cells(width, height, cells))
        },
    )
}

fn flood_fill(grid: &Grid<bool>, touch: Touch) -> (Grid<Option<u32>>, Vec<usize>) {
    let (mut labels, mut sizes) = (grid.map(|_| None), Vec::new());
    for start in grid.points() {
        let (mut stack, mut size) = (vec![start], 0);
        while let Some(point) = stack.pop() {
            if grid[point] && labels[point].is_none() {
                labels[point] = Some(sizes.len() as u32);
                size += 1;
                stack.extend(grid.neighbours(point, touch));
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    (labels, sizes)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn integers_are_read_as_the_standard_library_reads_them(
        number in "-?([0-9]{0,10}|0{0,9}[0-9]{18,21}|[0-9]{38,40})",
        after in "([/: \n,é][ -~]{0,9})?",
    ) {
        integer_agrees_with_std::<u8>(&number, &after);
        integer_agrees_with_std::<i16>(&number, &after);
        integer_agrees_with_std::<u32>(&number, &after);
        integer_agrees_with_std::<i64>(&number, &after);
        integer_agrees_with_std::<u128>(&number, &after);
        integer_agrees_with_std::<i128>(&number, &after);
    }

    #[test]
    fn regions_are_those_of_a_flood_fill(grid in grids()) {
        for touch in [Touch::Sides, Touch::Corners] {
            let regions = grid.regions(touch, |&cell| cell);
            prop_assert_eq!((regions.labels(), regions.sizes().to_vec()), flood_fill(&grid, touch));
        }
    }

    #[test]
    fn neighbour_counts_are_those_of_looking_round(grid in grids()) {
        let count = |point: Point| grid.neighbours(point, Touch::Corners).filter(|&p| grid[p]).count();
        let expected = Grid::from_fn(grid.width(), grid.height(), |point| count(point) as u8);
        prop_assert_eq!(grid.neighbour_counts(|&cell| cell), expected);
    }

    #[test]
    fn a_position_in_tidy_text_leads_back_to_the_original(
        before in "([ \t\u{a0}a]{0,4}\r?\n){0,4}[ \t\u{a0}é]{0,4}",
        after in "[ a]{0,2}(\r?\n[ \t\u{a0}a]{0,4}){0,3}",
    ) {
        let original = format!("{before}?{after}");
        for spaces in [Spaces::Kept, Spaces::Trimmed] {
            let text = tidy(&original, spaces);
            let found = text.position(text.as_str().find('?').unwrap());
            prop_assert_eq!(found, Position::of(&original, before.len()));
        }
    }
}

#[test]
fn an_error_in_one_line_is_placed_in_the_whole_text() {
    let text = "1\n2x\n3";
    let error: ParseError = text.lines().find_map(|l| parse::all(l, integer::<u8>).err()).unwrap();
    assert_eq!(error.offset_in(text), Some(3));
}

#[test]
fn a_list_fails_at_its_bad_item() {
    let error = |text| parse::all(text, lines(parse::list(",", integer::<u8>))).unwrap_err();
    assert_eq!(
        error("1,2\n3,").to_string(),
        "line 2, column 3: expected a number, found the end of the input"
    );
    assert_eq!(
        error("1\n\n2").to_string(),
        "line 3, column 1: expected the end of the input, found `2`"
    );
}
