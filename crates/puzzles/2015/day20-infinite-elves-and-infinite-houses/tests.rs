//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day20::Street;

#[test]
fn targets_of_any_size_that_need_not_be_round() {
    testkit::agrees_with_plain::<Street>(100, |rng| {
        let most = *rng.pick(&[100, 1000, 5000, 30_000]);
        rng.range(1..=most).to_string()
    });
}

#[test]
fn limits() {
    for target in ["0", "10000000000001"] {
        let error = testkit::error::<Street>(target);
        assert_eq!(error, "line 1, column 1: the target is from 1 to 10¹³");
    }
    let refusal = testkit::refusal::<Street>("1000000", Part::Two, 1000);
    assert_eq!(refusal, "there are too many houses to try");
}
