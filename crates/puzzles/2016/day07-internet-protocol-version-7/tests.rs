//! What the checks of every day do not reach.

use aoc2016_day07::Network;

#[test]
fn brackets_must_open_and_close_by_turns() {
    for (input, message) in [
        ("ab[cd[ef]]gh", "column 6: expected `]`, found `[`"),
        ("ab[cd", "column 6: expected `]`, found the end of the input"),
        ("ab]cd[ef", "column 3: expected the end of the line, found `]`"),
        ("ab[]cd", "column 4: expected a lower-case letter, found `]`"),
    ] {
        assert_eq!(testkit::error::<Network>(input), format!("line 1, {message}"));
    }
}
