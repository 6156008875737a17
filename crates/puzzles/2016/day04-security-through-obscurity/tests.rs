//! What the checks of every day do not reach.

use aoc2016_day04::Kiosk;

#[test]
fn misshapen_rooms_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("abcde123[abcde]", "column 6: expected a lower-case letter or `-`, found `1`"),
        ("abcde-[abcde]", "column 7: expected a number, found `[`"),
        ("abcde-123[abcd]", "column 15: expected a lower-case letter, found `]`"),
        ("abcdef-123[abcdef]", "column 17: expected `]`, found `f`"),
    ] {
        assert_eq!(testkit::error::<Kiosk>(input), format!("line 1, {message}"));
    }
}
