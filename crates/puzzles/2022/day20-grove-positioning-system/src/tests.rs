//! What the checks of every day do not reach.

use common::text::unlines;

use crate::{File, mix};

#[test]
fn circles_of_any_length_with_huge_moves() {
    testkit::agrees_with_plain::<File>(40, |rng| {
        let others = *rng.pick(&[0, 1, 2, 39, 40, 150]);
        unlines((0..others).map(|_| rng.range(i64::MIN..=i64::MAX)).chain([0]))
    });
}

#[test]
fn blocks_that_fill_up_are_dealt_again() {
    // Each line in turn goes from the front to just before the line that started last.
    let count = 6000;
    let moves: Vec<usize> =
        (0..count).map(|line| if line < count / 2 { count - 2 } else { 0 }).collect();
    let mut expected: Vec<usize> = (3000..5999).chain(0..3000).chain([5999]).collect();
    let order = mix(&moves, 1);
    let start = expected.iter().position(|&line| line == order[0]).expect("it is there");
    expected.rotate_left(start);
    assert_eq!(order, expected);
}

#[test]
fn there_is_one_zero_among_few_enough_numbers() {
    assert_eq!(testkit::error::<File>("1\n2"), "line 1, column 1: no number is 0");
    assert_eq!(testkit::error::<File>("0\n1\n0"), "line 3, column 1: only one number may be 0");
    assert!(testkit::error::<File>(&"1\n".repeat(60_001)).starts_with("line 60001, column 1"));
}
