//! What the checks of every day do not reach.

use aoc2015_day02::Presents;

#[test]
fn a_box_may_be_turned_any_way() {
    for input in ["2x9x10", "2x10x9", "9x2x10", "9x10x2", "10x2x9", "10x9x2"] {
        assert_eq!(testkit::solve::<Presents>(input), testkit::answers(Some(274), Some(202)));
    }
}

#[test]
fn a_box_has_three_lengths_of_32_bits() {
    for (input, message) in [
        ("1x2", "line 1, column 4: expected `x`"),
        ("1x2x3x4", "line 1, column 6: expected the end of the line"),
        ("1x-2x3", "line 1, column 3: expected a number"),
        ("1x2x4294967296", "line 1, column 5: expected a number up to 4294967295"),
    ] {
        let error = testkit::error::<Presents>(input);
        assert!(error.starts_with(message), "{error}");
    }
}
