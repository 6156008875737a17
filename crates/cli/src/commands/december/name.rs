//! Naming a day that may have no solution yet, and the commands to suggest for it.

use std::{env, fmt};

use anyhow::{Context, Result};
use common::{Entry, Event};

use crate::Options;
use crate::commands::import::day_in;
use crate::own::DayCrate;
use crate::select::{Usage, day_number, pick};
use crate::solutions::Solution;
use crate::workspace::Workspace;

/// The day that the working directory is named for, as `day05` is.
pub fn day_of_folder() -> Option<u8> {
    day_in(&env::current_dir().ok()?)
}

/// The day that was given, or else that of the folder.
pub fn given_or_folders(day: Option<&str>) -> Result<String> {
    let day = day.map(str::to_owned).or_else(|| Some(day_of_folder()?.to_string()));
    let missing = "give a day; it may be left out only in a folder that is named like `day05`";
    Ok(day.ok_or_else(|| Usage(missing.to_owned()))?)
}

/// A day of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayId {
    pub event: Event,
    pub day: u8,
}

impl DayId {
    /// The day that an entry solves.
    pub fn of(entry: &Entry) -> Self {
        Self { event: entry.event, day: entry.day }
    }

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
        options.wanted(day).map(|(event, day, _)| Self { event, day })
    }

    /// The `wanted` solution of this day, else the user's newest, else ours; or how to make one.
    pub fn solution<'a>(self, wanted: Option<&str>, options: &'a Options) -> Result<&'a Solution> {
        let missing = || match wanted {
            Some(name) => Usage(format!("{self} has no solution `{name}`")),
            None => Usage(format!("you have no solution of {self}; {}", self.how_to_begin())),
        };
        Ok(pick(options.solutions.of(self.event, self.day), wanted).ok_or_else(missing)?)
    }

    /// That [solution](Self::solution) and its crate, provided that it is the user's.
    pub fn own_crate<'a>(
        self,
        wanted: Option<&str>,
        options: &'a Options,
    ) -> Result<(&'a Solution, &'a DayCrate)> {
        let solution = self.solution(wanted, options)?;
        if !solution.is_users() {
            let new = self.command("new", "");
            return Err(Usage(format!("you have no crate for {self}; `{new}` makes one")).into());
        }
        Ok((solution, solution.source.as_ref().context(Workspace::NONE)?))
    }

    /// How the user gets a solution of their own.
    pub fn how_to_begin(self) -> String {
        if Workspace::find().is_ok() {
            format!("`{}` makes one, or --run names a program", self.command("new", ""))
        } else {
            "name your program with --run \"python3 sol.py\", or with `run` in advent.toml".into()
        }
    }

    /// A command for this day, started in the way that this one was: `advent read 1 --year 2026`.
    pub fn command(self, verb: &str, rest: &str) -> String {
        let program = if crate::is_run_by_cargo() { "cargo run --" } else { "advent" };
        let is_default = Options::default().event().ok() == Some(self.event);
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
