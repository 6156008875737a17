//! What advent and a day's program say to each other: one JSON object to a line.
//!
//! A request has `"do"`. A reply has `"value"` or `"error"`, with the time in `"ns"`, or else `"panic"`.
//! Replies share standard output with whatever the day prints, so each follows a [`MARK`].

use std::io::{self, Write};
use std::time::Duration;

use common::anyhow::{Error, anyhow};
use common::parse::{ParseError, error_at};
use common::text::join;
use common::{Colour, Entry, Example, Grid, Layout, Part, Picture, Setting, Spaces};
use serde_json::{Value, json};

use crate::timing::{Spread, Timing};

/// What comes before a reply.
pub const MARK: &str = "\u{1}advent\u{1}";

const LAYOUTS: [Layout; 4] = [Layout::Free, Layout::Program, Layout::Columns, Layout::Any];

pub(crate) fn reply(reply: &Value) {
    // If advent has gone, there is nobody to tell.
    _ = writeln!(io::stdout(), "{MARK}{reply}");
}

pub(crate) fn nanos(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

/// A time in nanoseconds.
pub fn to_time(nanos: &Value) -> Option<Duration> {
    nanos.as_u64().map(Duration::from_nanos)
}

fn to_size(number: &Value) -> usize {
    number.as_u64().and_then(|it| it.try_into().ok()).unwrap_or_default()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// An [`Entry`]'s facts last as long as the program.
fn lasting(text: &Value) -> &'static str {
    text.as_str().unwrap_or_default().to_owned().leak()
}

pub(crate) fn to_parts(numbers: &Value) -> Vec<Part> {
    items(numbers).filter_map(|number| number.to_string().parse().ok()).collect()
}

pub(crate) fn to_changes(pairs: &Value) -> Vec<(&str, i64)> {
    items(pairs).filter_map(|pair| Some((pair[0].as_str()?, pair[1].as_i64()?))).collect()
}

/// An error's words, and its place in the text if it has one.
pub(crate) fn from_error(error: &Error, text: &Value) -> Value {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
        Some(error) => error.message().to_owned(),
        None => cause.to_string(),
    });
    let offset = error.downcast_ref().and_then(|it: &ParseError| it.offset_in(text.as_str()?));
    let message = if offset.is_some() { join(causes, ": ") } else { format!("{error:#}") };
    json!({ "message": message, "offset": offset })
}

/// The error in a reply about this text.
pub fn to_error(error: &Value, text: &str) -> Error {
    let message = error["message"].as_str().unwrap_or_default().to_owned();
    match error["offset"].as_u64().and_then(|_| text.get(to_size(&error["offset"])..)) {
        Some(rest) => error_at(text, rest, message).into(),
        None => anyhow!(message),
    }
}

pub(crate) fn from_entry(entry: &Entry) -> Value {
    let example = |it: &Example| {
        json!([it.input, Part::BOTH.map(|part| it.answer(part)), it.settings(), it.is_ours()])
    };
    let setting = |it: &Setting| {
        json!([it.name, it.official, it.range().start(), it.range().end(), it.about])
    };
    json!({
        "title": entry.title,
        "legends": entry.legends,
        "is_trimmed": entry.spaces == Spaces::Trimmed,
        "layout": LAYOUTS.iter().position(|layout| *layout == entry.layout),
        "examples": entry.examples.iter().map(example).collect::<Value>(),
        "settings": entry.settings.iter().map(setting).collect::<Value>(),
    })
}

/// Fills an entry in from a program's description of itself.
pub fn describe(entry: &mut Entry, facts: &Value) {
    let example = |it: &Value| {
        let changes = items(&it[2]).filter_map(|pair| Some((lasting(&pair[0]), pair[1].as_i64()?)));
        let mut example = Example::new(lasting(&it[0])).set(changes.collect::<Vec<_>>().leak());
        for (answer, with) in items(&it[1]).zip([Example::part_one, Example::part_two]) {
            example = if answer.is_null() { example } else { with(example, lasting(answer)) };
        }
        if it[3] == true { example.ours() } else { example }
    };
    let setting = |it: &Value| {
        let [official, least, most] = [1, 2, 3].map(|index| it[index].as_i64().unwrap_or_default());
        Setting::new(lasting(&it[0]), official, least..=most, lasting(&it[4]))
    };
    // A new day's example is empty until the user fills it.
    let is_filled = |it: &Example| {
        !it.input.trim().is_empty() || Part::BOTH.iter().any(|&part| it.answer(part).is_some())
    };
    entry.title = lasting(&facts["title"]);
    entry.legends = [0, 1].map(|index| lasting(&facts["legends"][index]));
    entry.spaces = if facts["is_trimmed"] == true { Spaces::Trimmed } else { Spaces::Kept };
    entry.layout = LAYOUTS[to_size(&facts["layout"]) % LAYOUTS.len()];
    entry.examples =
        items(&facts["examples"]).map(example).filter(is_filled).collect::<Vec<_>>().leak();
    entry.settings = items(&facts["settings"]).map(setting).collect::<Vec<_>>().leak();
}

pub(crate) fn from_picture(picture: &Picture) -> Value {
    let pixel = |Colour([red, green, blue]): &Colour| u32::from_be_bytes([0, *red, *green, *blue]);
    picture.rows().map(|row| row.iter().map(pixel).collect::<Value>()).collect()
}

/// The picture in a reply, if there is one.
pub fn to_picture(rows: &Value) -> Option<Picture> {
    let height = rows.as_array()?.len();
    Some(Grid::from_fn(items(&rows[0]).count(), height, |at| {
        let [.., red, green, blue] = rows[at.y][at.x].as_u64().unwrap_or_default().to_be_bytes();
        Colour([red, green, blue])
    }))
}

pub(crate) fn from_timing(Timing { whole, parse, parts, peak_bytes, runs }: &Timing) -> Value {
    let whole = [whole.min, whole.low, whole.median, whole.high].map(nanos);
    json!([whole, nanos(*parse), parts.map(|part| part.map(nanos)), peak_bytes, runs])
}

/// The timing in a reply.
pub fn to_timing(timing: &Value) -> Timing {
    let [min, low, median, high] =
        [0, 1, 2, 3].map(|it| to_time(&timing[0][it]).unwrap_or_default());
    Timing {
        whole: Spread { min, low, median, high },
        parse: to_time(&timing[1]).unwrap_or_default(),
        parts: [0, 1].map(|part| to_time(&timing[2][part])),
        peak_bytes: to_size(&timing[3]),
        runs: to_size(&timing[4]),
    }
}
