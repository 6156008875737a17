//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2018_day22::Cave;

#[test]
fn any_depth_and_targets_on_the_edges() {
    testkit::agrees_with_plain::<Cave>(60, |rng| {
        let depth = rng.range(0..=u32::MAX);
        format!("depth: {depth}\ntarget: {},{}", rng.range(0..=6), rng.range(0..=6))
    });
}

#[test]
fn targets_that_need_two_words_for_a_row_of_the_flood() {
    testkit::agrees_with_plain::<Cave>(4, |rng| {
        let depth = 3 * rng.range(0..=6000);
        format!("depth: {depth}\ntarget: {},{}", rng.range(60..=68), rng.range(0..=9))
    });
}

#[test]
fn a_far_target_is_refused() {
    let error = testkit::error::<Cave>("depth: 3\ntarget: 4000,4000");
    assert_eq!(error, "line 2, column 1: the target's rectangle has over 10 million regions");
    let refusal = testkit::refusal::<Cave>("depth: 3\ntarget: 0,65535", Part::Two, 1000);
    assert_eq!(refusal, "the target is too far away");
}
