//! The catalogue says what the compiled days do. With `WRITE_CATALOGUE` set, this writes it afresh.

use std::path::Path;
use std::{env, fs};

use calendar::PUZZLES;
use catalogue::{Day, Shape};
use common::text::join;
use common::{Entry, Event, Scale};

/// How many generated inputs a shape is taken from.
const SEEDS: u64 = 6;

fn years() -> impl Iterator<Item = &'static Entry> {
    PUZZLES.iter().filter(|entry| entry.event != Event::Practice)
}

fn official(entry: &Entry, seed: u64) -> String {
    entry.generate(seed, Scale::OFFICIAL).unwrap()
}

fn listed(entry: &Entry) -> &'static Day {
    catalogue::find(entry.event, entry.day).unwrap()
}

fn line(entry: &Entry) -> String {
    let Entry { event, day, title, .. } = entry;
    let shapes = (1..=SEEDS).map(|seed| Shape::of(&official(entry, seed)));
    let shape = shapes.reduce(|all, one| all.widened(&one)).unwrap();
    format!(
        "    Day {{ event: Event::{event:?}, day: {day}, title: {title:?}, shape: {shape:?} }},\n"
    )
}

#[test]
fn the_catalogue_is_fresh() {
    let days = join(years().map(line), "");
    let fresh =
        format!("// Written by the test `catalogue`, from the compiled days.\n&[\n{days}]\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../catalogue/src/days.in");
    if fs::read_to_string(&path).unwrap().replace("\r\n", "\n") != fresh {
        let command = "WRITE_CATALOGUE=1 cargo test --test catalogue";
        assert!(env::var_os("WRITE_CATALOGUE").is_some(), "it is out of date: run `{command}`");
        fs::write(path, fresh).unwrap();
    }
}

#[test]
fn a_shape_admits_its_own_days_inputs_whole_and_knows_them_cut_off() {
    for entry in years() {
        let (shape, input) = (&listed(entry).shape, official(entry, 100));
        let resaved = input.replace('\n', " \r\n");
        assert!(shape.admits(&Shape::of(&resaved)) && !shape.is_cut_off(&input), "{}", entry.id());
        assert!(input.len() < 8000 || shape.is_cut_off(&input[..4095]), "{}", entry.id());
    }
}

#[test]
fn no_other_years_input_passes_for_one_of_the_default_year() {
    for entry in years().filter(|entry| entry.event != Event::Year(2021)) {
        let default = catalogue::find(Event::Year(2021), entry.day).unwrap();
        let likelier = default.likelier(&official(entry, 100));
        assert!(likelier.iter().any(|day| day.event == entry.event), "{}", entry.id());
    }
}

#[test]
fn an_input_of_the_default_year_is_taken_for_no_other_at_any_size() {
    for entry in years().filter(|entry| entry.event == Event::Year(2021)) {
        let scales = [0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 3.0].map(|it| Scale::new(it).unwrap());
        let generated = scales.into_iter().filter_map(|scale| entry.generate(1, scale));
        for input in generated.chain(entry.examples.iter().map(|it| it.input.to_owned())) {
            assert!(listed(entry).likelier(&input).is_empty(), "{}:\n{input}", entry.id());
        }
    }
}
