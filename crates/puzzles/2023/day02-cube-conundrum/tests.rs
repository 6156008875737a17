//! What the checks of every day do not reach.

use aoc2023_day02::Games;

#[test]
fn a_colour_named_twice_in_a_handful_is_refused() {
    let error = testkit::error::<Games>("Game 1: 2 red, 1 blue, 3 red");
    assert_eq!(error, "line 1, column 24: a handful names a colour only once");
}
