//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day06::Recording;

#[test]
fn a_tie_is_refused_with_its_column() {
    let error = testkit::parsed::<Recording>("ab\nac").part_one().unwrap_err();
    assert_eq!(error.to_string(), "several letters tie in column 2");
}

#[test]
fn a_letter_may_appear_more_often_than_a_byte_can_count() {
    let input = "a\n".repeat(257) + "b\nb";
    assert_eq!(testkit::solve::<Recording>(&input), testkit::answers(Some("a"), Some("b")));
}

#[test]
fn the_copies_have_one_length() {
    let error = testkit::error::<Recording>("abc\nab");
    assert_eq!(error, "line 2, column 3: this row is shorter than the first");
}
