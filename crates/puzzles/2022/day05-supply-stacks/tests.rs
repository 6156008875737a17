//! What the checks of every day do not reach.

use common::prelude::*;
use common::{Entry, Reading};

use aoc2022_day05::Cargo;

#[test]
fn impossible_drawings_and_moves_are_refused() {
    for (input, message) in [
        ("[A]\n    [B]\n 1   2", "line 1, column 1: this crate has nothing under it"),
        ("[A]   [B]\n 1   2", "line 1, column 7: this crate is not above a stack's number"),
        ("[A] [B]\n 1   3", "line 2, column 1: the stacks are numbered"),
        ("[A]\n 1\n\nmove 1 from 1 to 2", "line 4, column 18: there is no stack"),
        ("[A]\n 1\n\nmove 2 from 1 to 1", "line 4, column 1: the stack does not have that many"),
    ] {
        let error = testkit::error::<Cargo>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_work_is_limited() {
    let refusal = testkit::refusal::<Cargo>(include_str!("example.txt"), Part::One, 6);
    assert_eq!(refusal, "there are too many crates to move");
}

fn read(drawing: &str) -> Reading {
    let input = format!("{drawing}\n\nmove 1 from 1 to 1\n");
    Entry::of::<Cargo>().read(&input, &Settings::OFFICIAL)
}

#[test]
fn padding_shows_whether_the_first_line_was_trimmed() {
    for (drawing, tops, is_moved) in [
        ("[X]    \n[A] [B] [C]\n 1   2   3 ", "AXC", true),
        ("[X]\n[A]     [C]\n[D] [E] [F]\n 1   2   3", "XEC", false),
        ("[X]\n[A] [B]    \n[D] [E] [F]\n 1   2   3 ", "XBF", false),
        ("[X] [Y]\n[A] [B] [C]    \n[D] [E] [F] [G]\n 1   2   3   4 ", "XYCG", false),
        ("[X]\n    [B]\n[D] [E]\n 1   2 ", "DX", true),
        ("[X]    \r\n\r\n    [A] [B] [C]\r\n\r\n     1   2   3 \r\n", "AXC", true),
        ("[X]        \n[A] [B] [C]\n 1   2   3 ", "XBC", false),
        ("[X]  \n[A] [B] [C]  \n 1   2   3  ", "XBC", false),
    ] {
        let Reading { solver, notes, .. } = read(drawing);
        let answer = solver.expect(drawing).solve(Part::One).expect(drawing);
        assert_eq!(answer.to_string(), tops, "{drawing}");
        assert_eq!(notes.iter().any(|note| note.contains("moved back")), is_moved, "{drawing}");
    }
}

#[test]
fn a_trim_that_cannot_be_undone_for_sure_is_named() {
    for (drawing, cause) in [
        ("[X]\n[A] [B]\n 1   2 ", "it may have lost 4 leading spaces"),
        ("[X]\n    [B]\n[D] [E]\n 1   2", "has the first line lost its leading spaces?"),
    ] {
        let error = read(drawing).solver.err().expect(drawing).to_string();
        assert!(error.starts_with("line 1, column 1") && error.contains(cause), "{error}");
    }
}
