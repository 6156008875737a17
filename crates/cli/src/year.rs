//! Which year a day's number belongs to, when the command line does not say.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Result, bail};
use common::text::join;
use common::{Entry, Event};
use site::{Day, SystemClock};
use store::{GUESSES, Inputs, OWN_INPUT, PAGE_CACHE};

use crate::commands::import::year_in;
use crate::select::{Usage, day_number};
use crate::{Options, config};

/// The event of a day when nothing names one.
pub const DEFAULT_EVENT: Event = Event::Year(2021);

/// Reads a year as people type it, where `24` is 2024.
pub fn parse(text: &str) -> Result<Event> {
    let is_short = text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_short { format!("20{text}").parse() } else { text.parse() }
}

impl Options {
    /// Takes the year from a day that is written `2024/21`.
    pub fn take_year_of(&mut self, day: &str) -> Result<()> {
        let Some((year, _)) = day.split_once('/') else { return Ok(()) };
        let event = parse(year).map_err(|error| Usage(format!("in `{day}`: {error}")))?;
        match self.event.replace(event) {
            Some(flag) if flag != event => bail!(Usage(format!("`{day}` is not in {flag}"))),
            _ => Ok(()),
        }
    }

    /// The event that a day's number refers to.
    pub fn event(&self) -> Result<Event> {
        Ok(self.named_event()?.unwrap_or(DEFAULT_EVENT))
    }

    /// The first event that is named: by `--year`, `$AOC_YEAR`, a path or `advent.toml`.
    pub fn named_event(&self) -> Result<Option<Event>> {
        if self.event.is_some() {
            return Ok(self.event);
        }
        if let Some(year) = env::var("AOC_YEAR").ok().filter(|it| !it.trim().is_empty()) {
            let wrong = |error| Usage(format!("$AOC_YEAR is `{year}`, but {error}"));
            return Ok(Some(parse(year.trim()).map_err(wrong)?));
        }
        let here = env::current_dir().unwrap_or_default();
        let in_input = self.input.iter().map(|file| {
            let name = file.file_name().unwrap_or_default();
            year_in(file.parent().unwrap_or(file), name.as_ref())
        });
        let mut in_paths = in_input.chain([year_in(&here, Path::new(""))]).flatten();
        match in_paths.find(|&year| is_near_at_hand(year)) {
            Some(year) => Ok(Some(Event::Year(year))),
            None => config::get("year", |year| match year.as_integer() {
                Some(number) => parse(&number.to_string()),
                None => parse(year.as_str().unwrap_or_default()),
            }),
        }
    }

    /// The day's number, if its year is no more than the default.
    pub fn guessed_day(&self, day: &str) -> Option<u8> {
        day_number(day).filter(|_| matches!(self.named_event(), Ok(None)))
    }

    /// Refuses to go by the default year if the user's work on this day is all in another.
    pub fn check_year(&self, day: &str) -> Result<()> {
        let Some(day) = self.guessed_day(day).filter(|_| self.input.is_none()) else {
            return Ok(());
        };
        let work = work_on(day, self, &[OWN_INPUT, PAGE_CACHE, GUESSES]);
        let solved =
            self.solutions.all().iter().filter(|it| it.day == day && it.is_crate_of_users());
        let events: Vec<_> =
            solved.map(|it| it.event).chain(work.iter().map(|(_, event)| *event)).collect();
        match events.iter().rfind(|event| **event != Event::Practice) {
            Some(&likely) if !events.contains(&DEFAULT_EVENT) => {
                bail!(which(day, likely, "you have nothing for"))
            }
            _ => Ok(()),
        }
    }

    /// [`check_year`](Self::check_year), and more: an answer that goes to the wrong year costs a guess.
    pub fn check_year_to_submit(&self, day: &str) -> Result<()> {
        self.check_year(day)?;
        let Some(day) = self.guessed_day(day) else { return Ok(()) };
        let own = work_on(day, self, &[OWN_INPUT]);
        let Some(&(saved, _)) = own.iter().find(|(_, event)| *event == DEFAULT_EVENT) else {
            bail!(Usage(format!(
                "not sent: no year is named, and you have no input for {DEFAULT_EVENT} day {day}; \
                 add --year, or write {DEFAULT_EVENT}/{day}"
            )));
        };
        match work_on(day, self, &[PAGE_CACHE, GUESSES]).pop() {
            Some((time, likely)) if likely != DEFAULT_EVENT && time > saved => {
                bail!(which(day, likely, "you have since moved on from"))
            }
            _ => Ok(()),
        }
    }
}

/// Says which year a text is from, if it has the shape of that year's inputs and not of this day's.
pub fn likelier(entry: &Entry, text: &str, options: &Options) -> Option<String> {
    let facts = options.solutions.facts(entry.event, entry.day)?;
    let days = facts.likelier(text, options.solutions.binary.catalogue);
    let names =
        join(days.iter().map(|it| format!("{} day {} ({})", it.event, it.day, it.title)), " or ");
    Some(format!("this looks like an input for {names}: add `--year {}`", days.first()?.event))
}

fn which(day: u8, likely: Event, reason: &str) -> Usage {
    Usage(format!(
        "no year is named, and {reason} {DEFAULT_EVENT} day {day}. For {likely} day {day}, add \
         `--year {likely}` or set $AOC_YEAR; `--year {DEFAULT_EVENT}` goes ahead"
    ))
}

/// Whether a year has begun, or is next. A number such as 2048 in a path is something else.
fn is_near_at_hand(year: u16) -> bool {
    let before = Day::new(year.saturating_sub(1).max(Event::FIRST_YEAR), 1);
    before.is_ok_and(|day| day.locked_for(&SystemClock).is_none())
}

/// When each of these files was written in any year's folder for a day, the latest last.
fn work_on(day: u8, options: &Options, names: &[&str]) -> Vec<(SystemTime, Event)> {
    let Some(inputs) = Inputs::locate(options.inputs.as_deref()) else { return Vec::new() };
    let folders = fs::read_dir(inputs.root()).into_iter().flatten().flatten();
    let events = folders.filter_map(|it| it.file_name().to_str()?.parse::<Event>().ok());
    let written = |file: PathBuf| file.symlink_metadata().ok()?.modified().ok();
    let mut work = Vec::new();
    for event in events {
        let files = names.iter().map(|name| inputs.day_folder(event, day).join(name));
        work.extend(files.filter_map(written).map(|time| (time, event)));
    }
    work.sort();
    work
}
