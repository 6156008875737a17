//! What is known of a day without an input.

use catalogue::{DAYS, Day};
use common::{Entry, Example, Part};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Result, entry};

/// The `Catalogue`. The build saves it, so that the page has it before any module.
#[wasm_bindgen]
pub fn catalogue() -> String {
    DAYS.iter().map(describe).collect::<Value>().to_string()
}

/// A part's hints.
#[wasm_bindgen]
pub fn hints(day: u8, part: u8) -> Result<Vec<String>> {
    Ok(entry(day)?.hints(crate::part(part)?))
}

/// A day's essay, as Markdown.
#[wasm_bindgen]
pub fn essay(day: u8) -> Result<String> {
    Ok(entry(day)?.essay())
}

/// What the catalogue has on a puzzle.
pub fn facts(entry: &Entry) -> Option<&'static Day> {
    DAYS.iter().find(|it| (it.event, it.day) == (entry.event, entry.day))
}

fn describe(day: &Day) -> Value {
    let is_answered = |&part: &Part| {
        day.sample_answers[part.index()].is_some()
            || day.examples.iter().any(|example| example.answer(part).is_some())
    };
    json!({
        "event": day.event.to_string(),
        "day": day.day,
        "name": day.name,
        "title": day.title,
        "summary": day.summary,
        "parts": Part::BOTH.into_iter().filter(is_answered).map(Part::number).collect::<Value>(),
        "hasPicture": day.has_picture,
        "examples": day.examples.iter().map(describe_example).collect::<Value>(),
    })
}

fn describe_example(example: &Example) -> Value {
    json!({
        "input": example.input,
        "answers": Part::BOTH.map(|part| example.answer(part)),
    })
}
