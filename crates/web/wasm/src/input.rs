//! Reading an input, and saying what is wrong with it.

use common::{Entry, Part};
use judge::{Accident, Case, Constants, Diagnosis, Input, Origin, stand_in};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::days::facts;
use crate::{Result, entry, puzzles, sentence};

/// A `Reading`.
#[wasm_bindgen]
pub fn read(day: u8, text: &str) -> Result<String> {
    let reading = match diagnosed(entry(day)?, text) {
        Ok(input) => json!({
            "ok": true,
            "notes": input.notes.iter().map(sentence).collect::<Value>(),
            "warning": warning(&input),
            "brokenPromise": (input.broken_promise())
                .filter(|_| !input.is_example())
                .map(|promise| format!("In official inputs, {promise}.")),
            "isExample": input.is_example(),
        }),
        Err(diagnosis) => json!({ "ok": false, "damage": damage(&diagnosis) }),
    };
    Ok(reading.to_string())
}

/// Reads an input that has to be sound.
pub fn parsed(entry: &Entry, text: &str) -> Result<Input> {
    diagnosed(entry, text).map_err(|Diagnosis { message, place, .. }| {
        let place = place.map(|place| format!(" at line {}", place.position.line));
        sentence(format!("the input cannot be read{}: {message}", place.unwrap_or_default()))
    })
}

/// Reads the user's input, or with none, the small one that stands in for it.
pub fn parsed_or_small(entry: &Entry, part: Part, text: Option<&str>) -> Result<Input> {
    let example = entry.examples.iter().find(|example| stand_in::suits(entry, example, part));
    match (text, example) {
        (Some(text), _) => parsed(entry, text),
        (None, Some(example)) => {
            let constants = Constants::of_example(entry, example).map_err(sentence)?;
            Input::read(entry, example.input, constants).map_err(|it| sentence(it.error))
        }
        (None, None) => parsed(entry, &stand_in::small_input(entry).map_err(sentence)?),
    }
}

/// The user's input as a case. An example is none: its answers are public, and it is tried anyway.
pub fn own_case(entry: &Entry, text: Option<&str>) -> Result<Option<Case>> {
    let Some(text) = text else { return Ok(None) };
    if parsed(entry, text)?.is_example() {
        return Ok(None);
    }
    Case::read(entry, Origin::Own("your input".to_owned()), text).map(Some).map_err(sentence)
}

fn diagnosed(entry: &Entry, text: &str) -> std::result::Result<Input, Diagnosis> {
    let constants = Constants::of_text(entry, text).map_err(|error| Diagnosis::plain(&error))?;
    let input = Input::read(entry, text, constants)
        .map_err(|refusal| refusal.diagnose(entry, text, puzzles()))?;
    match Accident::in_accepted(entry, text) {
        Some(accident) => Err(Diagnosis::plain(&accident)),
        None => Ok(input),
    }
}

fn warning(input: &Input) -> Option<String> {
    let text = input.text.as_str();
    if facts(&input.entry).is_some_and(|day| day.is_cut_off(text)) {
        return Some(format!(
            "This input looks cut off: official inputs are longer than its {} bytes.",
            text.len()
        ));
    }
    input.doubt(true).map(|doubt| format!("This input {doubt}."))
}

fn damage(Diagnosis { message, place, hint }: &Diagnosis) -> Value {
    let place = place.as_ref().map(|place| {
        json!({
            "line": place.position.line,
            "column": place.position.column,
            "excerpt": place.excerpt,
            "before": place.before,
        })
    });
    json!({ "message": sentence(message), "place": place, "hint": hint.as_ref().map(sentence) })
}
