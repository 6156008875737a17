//! What the checks of every day do not reach.

use aoc2023_day11::Image;

#[test]
fn marks_that_hide_the_map_are_named() {
    let error = testkit::error::<Image>(".1.\n..2");
    assert!(error.starts_with("line 1, column 2: numbered galaxies"), "{error}");
}
