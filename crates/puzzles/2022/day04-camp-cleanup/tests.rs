//! What the checks of every day do not reach.

use aoc2022_day04::Assignments;

#[test]
fn a_backwards_range_is_refused() {
    let error = testkit::error::<Assignments>("1-2,4-3");
    assert!(error.starts_with("line 1, column 5: a range cannot run backwards"), "{error}");
}
