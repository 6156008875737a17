//! What the checks of every day do not reach.

use aoc2016_day08::Card;

#[test]
fn what_is_not_on_the_screen_is_refused() {
    for (input, message) in [
        ("rect 51x1", "column 6: this is wider than the screen"),
        ("rect 1x7", "column 8: this is taller than the screen"),
        ("rotate row y=6 by 1", "column 14: the screen has no such row"),
        ("rotate column x=50 by 1", "column 17: the screen has no such column"),
        ("rotate row x=1 by 1", "column 12: expected `rotate row y=`, found `x`"),
    ] {
        assert_eq!(testkit::error::<Card>(input), format!("line 1, {message}"));
    }
}
