//! The objects that `--json` prints, one to a line.

use std::fmt::Write as _;
use std::time::Duration;

use common::{Entry, Event};
use serde_json::{Value, json};
use store::Saved;

use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::solve::{Outcome, Rejection, Run, Solved};
use crate::terminal;

/// Prints an object on a line of its own.
pub fn print(object: &Value) {
    // JSON allows some characters that a terminal would obey, so those are escaped too.
    let mut line = String::new();
    for c in object.to_string().chars() {
        if terminal::is_unsafe(c) {
            _ = write!(line, "\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    terminal::print_raw(line.as_bytes());
}

/// The keys that name a day, whether or not a puzzle solves it.
pub fn day(event: Event, day: u8) -> Value {
    json!({ "event": event.to_string(), "day": day })
}

/// The keys that name a puzzle and one of its solutions.
pub fn puzzle(entry: &Entry) -> Value {
    let mut object = day(entry.event, entry.day);
    object["name"] = entry.name.into();
    object["solution"] = entry.solution.into();
    object
}

/// The keys that name a puzzle and an input.
pub fn input(entry: &Entry, source: &Source) -> Value {
    let mut object = puzzle(entry);
    object["input"] = source.to_string().into();
    object
}

/// A duration in whole nanoseconds.
pub fn nanos(time: Duration) -> Value {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX).into()
}

/// A run, or the reason that there was none.
pub fn run(entry: &Entry, source: &Source, run: &Result<Run, BadInput>) -> Value {
    match run {
        Ok(run) => {
            let mut object = input(entry, source);
            object["parse_ns"] = nanos(run.parsed.time);
            if !run.parsed.notes.is_empty() {
                object["notes"] = run.parsed.notes.clone().into();
            }
            for solved in &run.parts {
                object[format!("part{}", solved.part)] = part(solved);
            }
            object
        }
        Err(bad) => bad_input(entry, source, bad),
    }
}

/// An input that could not be solved.
pub fn bad_input(entry: &Entry, source: &Source, bad: &BadInput) -> Value {
    let mut object = input(entry, source);
    object["error"] = json!({ "message": bad.message });
    if let Some(place) = &bad.place {
        object["error"]["line"] = place.position.line.into();
        object["error"]["column"] = place.position.column.into();
    }
    if let Some(hint) = &bad.hint {
        object["error"]["hint"] = hint.as_str().into();
    }
    object
}

/// What came of one part.
pub fn part(solved: &Solved) -> Value {
    let mut object = match &solved.outcome {
        _ if solved.is_hidden() => json!({ "hidden": true, "ns": nanos(solved.time) }),
        Outcome::Answer(answer) => json!({ "answer": answer, "ns": nanos(solved.time) }),
        Outcome::NoAnswer(reason) | Outcome::Panicked(reason) => json!({ "error": reason }),
        Outcome::Unsolved => return json!({ "unsolved": true }),
        Outcome::NoSuchPart => return Value::Null,
    };
    if solved.is_too_slow {
        object["too_slow"] = true.into();
    }
    if let Some(builtin) = solved.shown_builtin() {
        object["builtin"] = builtin.into();
    }
    if let Some(expected) = solved.expected.as_ref().filter(|_| !solved.secrecy.expected) {
        object["expected"] = match expected {
            Saved::Answer(answer) => answer.as_str().into(),
            Saved::NoAnswer => false.into(),
        };
    }
    if let Some(Rejection(guess)) = &solved.rejected {
        object["rejected"] = guess.verdict.word().into();
    }
    if solved.expected.is_some() || solved.rejected.is_some() {
        object["matches"] = solved.matches().into();
    }
    object
}
