//! What the checks of every day do not reach.

use aoc2018_day14::Chart;
use common::Part;
use common::text::join;

#[test]
fn short_inputs_that_may_start_with_zeros() {
    testkit::agrees_with_plain::<Chart>(60, |rng| {
        let length = rng.range(1..=3);
        join((0..length).map(|_| rng.below(10)), "")
    });
}

#[test]
fn inputs_that_take_batches_of_the_full_size() {
    testkit::agrees_with_plain::<Chart>(3, |rng| rng.range(60_000..=69_999).to_string());
}

#[test]
fn long_inputs_are_refused() {
    let refusal = |part| testkit::refusal::<Chart>("999999999999999", part, 10_000);
    assert_eq!(refusal(Part::One), "that is too many recipes to make");
    assert_eq!(refusal(Part::Two), "the digits do not appear within the work limit");
    let error = testkit::error::<Chart>("1234567890123456");
    assert_eq!(error, "line 1, column 1: expected at most 15 digits");
}
