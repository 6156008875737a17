//! Examples, samples and tricky inputs give their known answers.

use std::path::Path;

use calendar::PUZZLES;
use common::text::tidy;
use common::{Answer, Entry, Part};
use store::{Inputs, Saved, SavedAnswers};

use crate::{complete, from_manifest, parse, sample_path, solve};

#[test]
fn examples_give_their_answers() {
    for entry in PUZZLES {
        for (example, part) in entry.examples.iter().flat_map(|e| Part::BOTH.map(|part| (e, part)))
        {
            let Some(expected) = example.answer(part) else { continue };
            let label = format!("{} part {part}", entry.id());
            let solver = entry.parse_example(tidy(example.input, entry.spaces).as_str());
            match solver.and_then(|solver| solver.solve(part)).expect(&label) {
                Answer::Unsolved => println!("{label} is not solved yet, so it was not checked"),
                answer => assert_eq!(answer.to_string(), expected, "{label}"),
            }
        }
    }
}

fn check(entry: &Entry, file: &Path) {
    let label = file.display().to_string();
    let solver = parse(entry, &store::read_file(file).unwrap()).expect(&label);
    let saved = SavedAnswers::load(file).unwrap();
    assert!(saved.get(Part::One).is_some(), "{label} has no saved answer");
    for (part, actual) in Part::BOTH.into_iter().zip(solve(&*solver)) {
        if let Some(expected) = saved.get(part) {
            let actual = actual.map_or(Saved::NoAnswer, Saved::Answer);
            assert_eq!(&actual, expected, "{label} part {part}");
        }
    }
}

#[test]
fn samples_give_their_answers() {
    for entry in complete() {
        check(entry, &sample_path(entry));
    }
}

#[test]
fn tricky_inputs_give_their_answers() {
    let tricky = Inputs::at(from_manifest("tests/tricky"));
    assert!(!tricky.days().unwrap().is_empty());
    for entry in PUZZLES {
        for file in tricky.files(entry.event, entry.day).unwrap() {
            check(entry, &file);
        }
    }
}
