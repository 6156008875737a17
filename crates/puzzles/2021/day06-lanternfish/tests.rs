//! What the checks of every day do not reach.

use common::text::join;
use testkit::{agrees_with_plain, error};

use aoc2021_day06::School;

#[test]
fn schools_with_every_timer_and_some_padding() {
    agrees_with_plain::<School>(100, |rng| {
        let fish = (0..rng.range(1..=40))
            .map(|_| format!("{}{}", rng.pick(&["", "", "", " ", "0"]), rng.range(0..=8)));
        join(fish, ",")
    });
}

#[test]
fn bad_timers_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("3,9,1", "line 1, column 3: a timer is 0 to 8"),
        ("3,12,1", "line 1, column 3: a timer is 0 to 8"),
        ("3,-1", "line 1, column 3: expected a number, found `-`"),
        ("3,4,", "line 1, column 5: expected a number, found the end of the input"),
        ("3,4\n5", "line 2, column 1: expected the end of the input, found `5`"),
    ] {
        assert_eq!(error::<School>(input), message);
    }
}
