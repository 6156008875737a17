//! Which day an input belongs to. Any module can name the suspects, going by their shapes. Each is then
//! tried by the module that has its parser.

use catalogue::{DAYS, Day, Shape};
use judge::{Accident, Constants, Input};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::days::facts;
use crate::{Result, entry, sentence};

/// The most days that are suspected.
const MAX_SUSPECTS: usize = 16;
/// No day is suspected whose inputs are at a greater [distance](Shape::distance).
const MAX_DISTANCE: f64 = 4.0;
/// A parser that gives up within this many characters of the start has met another day's input.
const FALSE_START: usize = 40;

/// The accident in a text, and the days that it may belong to, the nearest first.
#[wasm_bindgen]
pub fn suspects(text: &str) -> String {
    let accident = Accident::recognise(text.as_bytes());
    let shape = Shape::of(text);
    let distance = |day: &Day| match &day.shape {
        _ if day.has_example(text) => 0.0,
        Some(official) => official.distance(&shape),
        // A practice puzzle has no official inputs, so it is the last resort.
        None => MAX_DISTANCE,
    };
    let mut days: Vec<_> = DAYS.iter().map(|day| (day, distance(day))).collect();
    days.retain(|&(_, distance)| distance <= MAX_DISTANCE && accident.is_none());
    days.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let suspects = days.iter().take(MAX_SUSPECTS).map(|(day, distance)| {
        json!({ "event": day.event.to_string(), "day": day.day, "distance": distance })
    });
    json!({ "accident": accident.map(sentence), "suspects": suspects.collect::<Value>() })
        .to_string()
}

/// How a text fits a day, as in a `Match`, if it does at all.
#[wasm_bindgen]
pub fn fit(day: u8, text: &str) -> Result<Option<String>> {
    let entry = entry(day)?;
    let facts = facts(entry).ok_or("That day is not in the catalogue.")?;
    if facts.has_example(text) {
        return Ok(Some("example".to_owned()));
    }
    let fit = match Input::read(entry, text, Constants::default()) {
        Ok(input) if facts.admits(&Shape::of(text)) && input.broken_promise().is_none() => {
            Some("official")
        }
        Ok(_) => Some("readable"),
        Err(refusal) => {
            let place = refusal.diagnose(entry, text, &[]).place;
            let is_well_begun =
                place.is_none_or(|it| it.position.line > 1 || it.position.column > FALSE_START);
            (is_well_begun && facts.shape.is_some()).then_some("damaged")
        }
    };
    Ok(fit.map(str::to_owned))
}
