//! What the checks of every day do not reach.

use aoc2023_day10::Maze;

#[test]
fn marks_that_hide_the_map_are_named() {
    let error = testkit::error::<Maze>(".01\n.12");
    assert!(error.starts_with("line 1, column 2: digits that mark distances"), "{error}");
}
