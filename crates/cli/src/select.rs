//! From a day on the command line to a puzzle in the calendar.

use std::sync::OnceLock;
use std::{env, fmt};

use anyhow::Result;
use common::text::join;
use common::{Entry, Event};

use crate::Options;

/// The event of a day that names none.
const DEFAULT_EVENT: Event = Event::Year(2021);

static PUZZLES: OnceLock<&'static [Entry]> = OnceLock::new();

/// Fixes the calendar for the life of the process.
pub fn set_puzzles(puzzles: &'static [Entry]) {
    PUZZLES.get_or_init(|| puzzles);
}

/// Every puzzle, in order of event and day.
pub fn calendar() -> &'static [Entry] {
    PUZZLES.get().copied().unwrap_or_default()
}

/// The puzzle for a day of an event.
pub fn find(event: Event, day: u8) -> Option<&'static Entry> {
    calendar().iter().find(|entry| (entry.event, entry.day) == (event, day))
}

/// An error in how a command was called. The exit status is 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// The day number in `4`, `04` or `day04`.
pub fn day_number(day: &str) -> Option<u8> {
    day.strip_prefix("day").unwrap_or(day).parse().ok()
}

impl Options {
    /// The event that a day number refers to: `--event`, else `$AOC_YEAR`, else 2021.
    pub fn event(&self) -> Result<Event> {
        match (self.event, env::var("AOC_YEAR")) {
            (Some(event), _) => Ok(event),
            (None, Ok(year)) if !year.trim().is_empty() => (year.trim().parse())
                .map_err(|error| Usage(format!("$AOC_YEAR is `{year}`, but {error}")).into()),
            (None, _) => Ok(DEFAULT_EVENT),
        }
    }

    /// The puzzle with this number or name.
    pub fn puzzle(&self, day: &str) -> Result<&'static Entry> {
        let Some(number) = day_number(day) else {
            let names = || join(calendar().iter().map(|entry| entry.name), ", ");
            return calendar()
                .iter()
                .find(|entry| entry.name.eq_ignore_ascii_case(day))
                .ok_or_else(|| {
                    unknown(format_args!("no puzzle is called `{day}`; the names are {}", names()))
                });
        };
        let event = self.event()?;
        find(event, number).ok_or_else(|| {
            let mut complaint = format!("there is no day {number} for {event}");
            if event != Event::Practice && (1..=event.days()).contains(&number) {
                let begin = format!("`advent new {number} --year {event}` begins it");
                complaint = format!("{complaint}; {begin}, and then `cargo run` knows it");
            }
            unknown(complaint)
        })
    }

    /// One puzzle if a day is given, else those of `--event`, else all of them.
    pub fn puzzles(&self, day: Option<&str>) -> Result<Vec<&'static Entry>> {
        match (day, self.event) {
            (Some(day), _) => Ok(vec![self.puzzle(day)?]),
            (None, None) => Ok(calendar().iter().collect()),
            (None, Some(event)) if calendar().iter().any(|entry| entry.event == event) => {
                Ok(calendar().iter().filter(|entry| entry.event == event).collect())
            }
            (None, Some(event)) => Err(unknown(format_args!("there are no puzzles for {event}"))),
        }
    }
}

/// The complaint, followed by the days that do exist.
fn unknown(complaint: impl fmt::Display) -> anyhow::Error {
    let events = calendar().chunk_by(|a, b| a.event == b.event).map(|entries| {
        let runs = entries.chunk_by(|a, b| a.day + 1 == b.day).map(|run| match run {
            [first, .., last] => format!("{}-{}", first.day, last.day),
            _ => run[0].day.to_string(),
        });
        format!("  {}: day {}", entries[0].event, join(runs, ", "))
    });
    Usage(format!("{complaint}\nThese exist (`advent list` names them):\n{}", join(events, "\n")))
        .into()
}

/// A puzzle as a heading: `2021 day 4: Giant Squid`.
pub fn heading(entry: &Entry) -> String {
    format!("{} day {}: {}", entry.event, entry.day, entry.title)
}
