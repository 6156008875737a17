//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{agrees_with_plain, answers, error, parsed, solve};

use crate::Subsystem;

#[test]
fn lines_whose_scores_fall_either_side_of_128_bits() {
    agrees_with_plain::<Subsystem>(300, |rng| {
        unlines((0..rng.range(1..=5)).map(|_| {
            let depth = rng.pick(&[1, 18, 53]) + rng.below(6);
            let mut line: Vec<usize> = (0..depth).map(|_| rng.below(4)).collect();
            let closers: Vec<_> =
                line.iter().rev().take(rng.below(6)).map(|kind| kind + 4).collect();
            line.extend(closers);
            line.extend((0..rng.below(3)).map(|_| rng.below(8)));
            line.iter().map(|&index| char::from(b"([{<)]}>"[index])).collect::<String>()
        }))
    });
}

#[test]
fn a_closer_with_nothing_open_is_corrupt() {
    assert_eq!(solve::<Subsystem>(")\n()]\n<"), answers(Some(3 + 57), Some(4)));
}

#[test]
fn a_huge_score_overflows_only_as_the_median() {
    let huge = "<".repeat(100_000);
    assert_eq!(solve::<Subsystem>(&format!("{huge}\n(\n[")), answers(Some(0), Some(2)));
    let error = parsed::<Subsystem>(&format!("{huge}\n(\n{huge}")).part_two().unwrap_err();
    assert!(error.is::<Overflow>());
}

#[test]
fn an_even_number_of_scores_has_no_middle() {
    let error = parsed::<Subsystem>("(\n[").part_two().unwrap_err();
    assert_eq!(error.to_string(), "2 incomplete lines have no middle score");
}

#[test]
fn only_the_eight_brackets_are_read() {
    for byte in (0..128).filter(|&byte| byte != b'\n') {
        let input = format!("({})", char::from(byte));
        assert_eq!(Subsystem::parse(&input).is_ok(), b"()[]{}<>".contains(&byte), "{input}");
    }
    assert_eq!(error::<Subsystem>("()\n[a]"), "line 2, column 2: expected a bracket, found `a`");
    assert!(error::<Subsystem>("()\n\n[]").starts_with("line 3, column 1: expected the end"));
}
