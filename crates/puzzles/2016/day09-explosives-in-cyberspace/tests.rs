//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day09::File;

#[test]
fn sections_that_overlap_or_cut_markers_in_two() {
    testkit::agrees_with_plain::<File>(200, |rng| {
        let mut text = String::new();
        for _ in 0..rng.range(1..=3) {
            let (length, copies) = (rng.range(0..=8), rng.range(0..=2));
            text += &(format!("({length}x{copies})") + &"A".repeat(rng.below(4)));
        }
        text + "BCDE"
    });
}

#[test]
fn a_file_that_decompresses_to_itself_is_refused() {
    let refusal = testkit::refusal::<File>("(5x2)(5x2)", Part::Two, 10_000);
    assert_eq!(refusal, "the sections do not nest, and writing them out is past a work limit");
}

#[test]
fn deep_nesting_needs_no_recursion() {
    let markers = (0..10_000).rev().map(|inside| format!("({:06}x1)", 10 * inside + 1));
    let [_, length] = testkit::solve::<File>(&(markers.collect::<String>() + "A"));
    assert_eq!(length.as_deref(), Some("1"));
}

#[test]
fn an_error_has_its_position_among_the_white_space() {
    let error = testkit::error::<File>("A B\nC (2 y3)DE");
    assert_eq!(error, "line 2, column 6: expected `x`, found `y`");
}
