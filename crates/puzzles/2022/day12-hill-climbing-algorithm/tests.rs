//! What the checks of every day do not reach.

use aoc2022_day12::Hill;

#[test]
fn a_map_needs_one_start_and_one_end() {
    assert_eq!(testkit::error::<Hill>("Sab"), "line 1, column 1: the map has no `E`");
    assert_eq!(testkit::error::<Hill>("SE\naS"), "line 2, column 2: the map has a second `S`");
}
