//! What the page's engine calls, in a worker.
//!
//! Each binary is one module: this library and one event's puzzles. Results are JSON, in the shapes
//! that `src/engine/api.ts` describes. A request that cannot be met throws a string. A panic cannot be
//! caught in WebAssembly, so it throws an `Error`, after which the instance must not be used.

#![cfg(feature = "module")]

mod by_hand;
mod crosscheck;
mod days;
mod input;
mod recognise;
mod report;
mod solve;

use std::panic;
use std::sync::OnceLock;
use std::time::Duration;

use common::{Entry, Part};
use wasm_bindgen::prelude::*;

/// The error is a sentence for the user.
type Result<T> = std::result::Result<T, String>;

static PUZZLES: OnceLock<&[Entry]> = OnceLock::new();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Makes this the module of these puzzles.
pub fn start(puzzles: &'static [Entry]) {
    PUZZLES.get_or_init(|| puzzles);
    panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The time since the worker began.
fn now() -> Duration {
    duration(milliseconds())
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

fn puzzles() -> &'static [Entry] {
    PUZZLES.get().copied().unwrap_or_default()
}

fn entry(day: u8) -> Result<&'static Entry> {
    puzzles().iter().find(|it| it.day == day).ok_or_else(|| format!("There is no day {day}."))
}

fn part(number: u8) -> Result<Part> {
    let part = Part::BOTH.into_iter().find(|part| part.number() == number);
    part.ok_or_else(|| format!("There is no part {number}."))
}

/// An error's message, which begins in lower case and has no full stop, as a sentence.
pub fn sentence(message: impl std::fmt::Display) -> String {
    let mut sentence = format!("{message:#}");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !sentence.ends_with(['.', '?']) {
        sentence.push('.');
    }
    sentence
}
