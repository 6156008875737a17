//! What the checks of every day do not reach.

use aoc2016_day03::Designs;

#[test]
fn a_line_has_exactly_three_lengths() {
    for (input, message) in [
        ("3 4 5\n3 4\n3 4 5", "line 2, column 4: expected a space, found the end of the line"),
        ("3 4 5 6", "line 1, column 6: expected the end of the line, found a space"),
    ] {
        assert_eq!(testkit::error::<Designs>(input), message);
    }
}
