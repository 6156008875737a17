//! Naming a day that the calendar in this binary may not know, and the commands to suggest for it.

use std::fmt;

use anyhow::Result;
use common::Event;

use super::workspace::Workspace;
use crate::Options;
use crate::select::{Usage, day_number};

/// A day of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayId {
    pub event: Event,
    pub day: u8,
}

impl DayId {
    /// The day with this number, if the event in `options` has one.
    pub fn numbered(day: u8, options: &Options) -> Result<Self> {
        let event = options.event()?;
        if !(1..=event.days()).contains(&day) {
            return Err(Usage(format!("{event} has days 1 to {}", event.days())).into());
        }
        Ok(Self { event, day })
    }

    /// The day with this number or name.
    pub fn find(day: &str, options: &Options) -> Result<Self> {
        if let Some(number) = day_number(day) {
            return Self::numbered(number, options);
        }
        let crates = Workspace::find().and_then(|it| it.day_crates()).unwrap_or_default();
        match crates.iter().find(|it| it.is_called(day)) {
            Some(found) => Ok(found.id),
            None => options.puzzle(day).map(|entry| Self { event: entry.event, day: entry.day }),
        }
    }

    /// A command for this day, started in the way that this one was: `advent read 1 --year 2026`.
    pub fn command(self, verb: &str, rest: &str) -> String {
        self.command_with(
            if crate::is_run_by_cargo() { "cargo run --" } else { "advent" },
            verb,
            rest,
        )
    }

    /// A command that needs the day's code as it is now, which an installed binary may lack.
    pub fn rebuilt_command(self, verb: &str, rest: &str) -> String {
        self.command_with("cargo run --", verb, rest)
    }

    fn command_with(self, program: &str, verb: &str, rest: &str) -> String {
        let is_default = Options { event: None, inputs: None }.event().ok() == Some(self.event);
        let year = if is_default { String::new() } else { format!("--year {}", self.event) };
        let words = [program, verb, &self.day.to_string(), rest, &year];
        common::text::join(words.iter().filter(|word| !word.is_empty()), " ")
    }
}

impl fmt::Display for DayId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.event, self.day)
    }
}
