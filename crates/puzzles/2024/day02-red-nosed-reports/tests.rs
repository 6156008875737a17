//! What the checks of every day do not reach.

use common::text::join;

use aoc2024_day02::Reports;

#[test]
fn short_reports_with_negative_levels() {
    testkit::agrees_with_plain::<Reports>(1000, |rng| {
        join((0..rng.range(1..=6)).map(|_| rng.range(-3..=4)), " ")
    });
}
