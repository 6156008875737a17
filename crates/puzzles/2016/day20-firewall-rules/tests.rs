//! What the checks of every day do not reach.

use common::text::unlines;

use aoc2016_day20::Firewall;

#[test]
fn wide_gaps_repeats_and_ranges_past_the_top() {
    testkit::agrees_with_plain_under::<Firewall>(&[("top", 20)], 300, |rng| {
        unlines((0..rng.range(1..=12)).map(|_| {
            let first = rng.range(0..=28_u32).saturating_sub(4);
            format!("{first}-{}", first + rng.range(0..=8))
        }))
    });
}

#[test]
fn impossible_ranges_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("0-2\n5-4", "line 2, column 1: a range cannot end before it starts"),
        ("0-4294967296", "line 1, column 3: expected a number up to 4294967295"),
    ] {
        assert_eq!(testkit::error::<Firewall>(input), message);
    }
}
