//! What holds for every puzzle, tested once over the whole calendar.

mod answers;
mod bad_input;
mod generators;
mod resaved;

use std::path::{Path, PathBuf};

use calendar::PUZZLES;
use common::text::tidy;
use common::{Answer, Entry, Event, Part, Scale, Solver};
use store::{Inputs, SAMPLE_INPUT};

fn from_manifest(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn sample_path(entry: &Entry) -> PathBuf {
    Inputs::at(from_manifest("../../inputs")).day_folder(entry.event, entry.day).join(SAMPLE_INPUT)
}

fn sample(entry: &Entry) -> String {
    store::read_file(&sample_path(entry)).unwrap()
}

fn generate(entry: &Entry, seed: u64, scale: f64) -> String {
    entry.generate(seed, Scale::new(scale).unwrap()).unwrap()
}

/// The puzzles with a generator and a sample, which are held to every test. A day that somebody has
/// only just begun has neither.
fn complete() -> impl Iterator<Item = &'static Entry> {
    let tiny = Scale::new(0.001).unwrap();
    PUZZLES.iter().filter(move |e| sample_path(e).exists() && e.generate(0, tiny).is_some())
}

fn parse(entry: &Entry, input: &str) -> common::Result<Box<dyn Solver>> {
    entry.parse(tidy(input, entry.spaces).as_str())
}

fn solve(solver: &dyn Solver) -> [Option<String>; 2] {
    Part::BOTH.map(|part| solver.solve(part).ok().and_then(Answer::text))
}

#[test]
fn the_list_is_in_order_and_its_names_are_unique() {
    assert!(PUZZLES.is_sorted_by(|a, b| (a.event, a.day) < (b.event, b.day)));
    for entry in PUZZLES {
        assert!((1..=entry.event.days()).contains(&entry.day), "{}", entry.id());
        assert_eq!(PUZZLES.iter().filter(|other| other.name == entry.name).count(), 1);
    }
}

#[test]
fn every_puzzle_that_ships_is_complete_and_explains_itself_in_about_a_screen() {
    let ships =
        |e: &&Entry| matches!((e.event, e.day), (Event::Year(2021), _) | (Event::Practice, ..=3));
    for entry in PUZZLES.iter().filter(ships) {
        let id = entry.id();
        assert!(complete().any(|other| other.id() == id), "{id} needs a generator and a sample");
        assert!(!entry.examples.is_empty() && !entry.summary.is_empty(), "{id}");
        for input in [entry.examples[0].input, &sample(entry)] {
            let solver = parse(entry, input).unwrap();
            let working = solver.explain(&Part::BOTH);
            assert!((3..=64).contains(&working.lines().count()), "{id}:\n{working}");
            for answer in solve(&*solver).into_iter().flatten().filter(|a| a.len() < 40) {
                let shown = answer.lines().all(|line| working.contains(line.trim()));
                assert!(shown, "{id} does not reach {answer}:\n{working}");
            }
        }
    }
}
