//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2023_day15::Sequence;

#[test]
fn an_error_after_line_breaks_is_placed_on_its_own_line() {
    let error = testkit::error::<Sequence>("ab=1,c\nd-,\nef+2");
    assert!(error.starts_with("line 3, column 3: expected `-` or `=`"), "{error}");
}

#[test]
fn steps_that_only_part_one_can_use() {
    testkit::agrees_with_plain::<Sequence>(50, |rng| {
        let steps = ["ab-", "ab=1", "c=9", "c-", "word", "ab=12", "ab=", "c-3", "c=d"];
        format!("c=2,{}", join((0..2).map(|_| rng.pick(&steps)), ","))
    });
    let refusal = testkit::refusal::<Sequence>("ab=1,cd", Part::Two, usize::MAX);
    assert!(refusal.starts_with("step 2, `cd`, is not a label and then"), "{refusal}");
}

#[test]
fn other_puzzles_inputs_are_not_taken_for_bare_words() {
    for input in ["3,4,3,1,2", "one2\nthree4", "2-4,6-8"] {
        assert!(testkit::error::<Sequence>(input).contains("no step is like"), "{input}");
    }
}
