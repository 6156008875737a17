//! Bad input gets an error, and nothing gets a panic. Tests build with overflow checks on.

use std::panic::catch_unwind;

use common::parse::ParseError;
use common::text::{Position, tidy};
use common::{Entry, Part, Rng};

use crate::{complete, generate, parse, sample, solve};

#[test]
fn an_empty_file_is_an_error() {
    // A bare Exercism board may have no rows.
    for entry in complete().filter(|entry| entry.name != "framed-minesweeper") {
        for input in ["", "\n", " \r\n\r\n"] {
            assert!(parse(entry, input).is_err(), "{} reads {input:?}", entry.id());
        }
    }
}

/// Where the error for a bad input points, in the file as it was saved.
fn error_position(entry: &Entry, input: &str) -> Position {
    let text = tidy(input, entry.spaces);
    let Err(error) = entry.parse(text.as_str()) else { panic!("{} reads\n{input}", entry.id()) };
    let offset = error.downcast_ref::<ParseError>().and_then(|e| e.offset_in(text.as_str()));
    text.position(offset.unwrap_or_else(|| panic!("{}: `{error}` has no position", entry.id())))
}

#[test]
fn the_log_in_text_is_an_error() {
    let text = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
    for entry in complete() {
        assert_eq!(error_position(entry, text).line, 1, "{}", entry.id());
    }
}

#[test]
fn a_stray_question_mark_is_an_error_on_its_line() {
    let mut rng = Rng::new(1);
    for entry in complete() {
        let text = format!("\n{}", sample(entry));
        for _ in 0..100 {
            let offset = rng.range(1..=text.len());
            let mut damaged = text.clone();
            damaged.insert(offset, '?');
            let (stray, found) = (Position::of(&damaged, offset), error_position(entry, &damaged));
            let label = format!("{}: `?` at {stray:?}, error at {found:?}", entry.id());
            assert!(found.line == stray.line && found.column <= stray.column, "{label}");
        }
    }
}

/// Does everything that the runner can do with an input.
fn assert_no_panic(entry: &'static Entry, bytes: Vec<u8>) {
    let Ok(input) = store::decode(bytes) else { return };
    let outcome = catch_unwind(|| {
        if let Ok(solver) = parse(entry, &input) {
            solve(&*solver);
            solver.explain(&Part::BOTH);
            drop(solver.keeps_promises());
        }
    });
    assert!(outcome.is_ok(), "{} panics on\n{input}", entry.id());
}

fn small_inputs(entry: &Entry) -> impl Iterator<Item = String> {
    let examples = entry.examples.iter().take(1).map(|example| example.input.to_owned());
    examples.chain([generate(entry, 2, 0.02)])
}

#[test]
fn no_cut_causes_a_panic() {
    for entry in complete() {
        for input in small_inputs(entry).map(String::into_bytes) {
            for cut in (0..input.len()).step_by(1 + input.len() / 60) {
                assert_no_panic(entry, input[..cut].to_vec());
                assert_no_panic(entry, input[cut..].to_vec());
            }
        }
    }
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let mut rng = Rng::new(1);
    for entry in complete() {
        for input in small_inputs(entry).map(String::into_bytes) {
            for _ in 0..60 {
                let mut damaged = input.clone();
                let (own, odd) = (*rng.pick(&input), *rng.pick(b"09-\n ,\t\xff"));
                let place = rng.below(input.len());
                match rng.below(4) {
                    0 => damaged[place] = own,
                    1 => damaged[place] = odd,
                    2 => drop(damaged.remove(place)),
                    _ => drop(damaged.splice(place..place, vec![own; rng.range(1..=20)])),
                }
                assert_no_panic(entry, damaged);
            }
        }
    }
}

#[test]
fn no_other_days_input_causes_a_panic() {
    let inputs: Vec<_> = complete().flat_map(|e| small_inputs(e).chain([sample(e)])).collect();
    for entry in complete() {
        for input in &inputs {
            assert_no_panic(entry, input.clone().into_bytes());
        }
    }
}
