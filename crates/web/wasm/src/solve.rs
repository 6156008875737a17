//! What comes of solving an input: the answer, a verdict on the user's, the working and the picture.

use common::Colour;
use judge::{Guess, Outcome, Verdict};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::input::{parsed, parsed_or_small};
use crate::{Result, entry, now, sentence};

/// A `Solution`.
#[wasm_bindgen]
pub fn solve(day: u8, part: u8, text: &str) -> Result<String> {
    let part = crate::part(part)?;
    let input = parsed(entry(day)?, text)?;
    let start = now();
    let solution = match Outcome::of(input.solve(part)) {
        Outcome::Answer(answer) => {
            let milliseconds = now().saturating_sub(start).as_secs_f64() * 1000.0;
            json!({ "ok": true, "answer": answer, "milliseconds": milliseconds })
        }
        other => json!({ "ok": false, "reason": sentence(other) }),
    };
    Ok(solution.to_string())
}

/// A `Judgement`.
#[wasm_bindgen]
pub fn check(day: u8, part: u8, text: &str, answer: &str) -> Result<String> {
    if answer.trim().is_empty() {
        return Err("The answer is empty.".to_owned());
    }
    let input = parsed(entry(day)?, text)?;
    let guess = Guess::about(&input, crate::part(part)?, answer);
    let verdict = (guess.verdict())
        .map_err(|why| sentence(format!("part {part} has no answer for this input: {why:#}")))?;
    let mistakes = if verdict == Verdict::Right { Vec::new() } else { guess.hints() };
    Ok(judgement(verdict, &mistakes).to_string())
}

/// A `Judgement`, for more keys to be added to.
pub fn judgement(verdict: Verdict, mistakes: &[String]) -> Value {
    json!({ "verdict": verdict.name(), "sentence": sentence(verdict), "mistakes": mistakes })
}

/// A `Working`.
#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "an optional string cannot be lent from JavaScript"
)]
pub fn working(day: u8, part: u8, text: Option<String>) -> Result<String> {
    let part = crate::part(part)?;
    let input = parsed_or_small(entry(day)?, part, text.as_deref())?;
    Ok(json!({ "input": input.text.as_str(), "text": input.working(&[part]) }).to_string())
}

/// A `Picture`, if the part has one.
#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "an optional string cannot be lent from JavaScript"
)]
pub fn picture(day: u8, part: u8, text: Option<String>) -> Result<Option<Picture>> {
    let part = crate::part(part)?;
    let input = parsed_or_small(entry(day)?, part, text.as_deref())?;
    let grid = input.solver.picture(part).map_err(sentence)?;
    Ok(grid.filter(|grid| !grid.cells().is_empty()).map(|grid| Picture {
        width: grid.width(),
        height: grid.height(),
        pixels: grid.cells().iter().flat_map(|&Colour([r, g, b])| [r, g, b, u8::MAX]).collect(),
        legend: input.entry.legends[part.index()].to_owned(),
    }))
}

/// A drawing, with one pixel for each cell.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<u8>,
    /// What the colours mean.
    pub legend: String,
}
