//! From a day on the command line to one of its solutions.

use std::fmt;

use anyhow::Result;
use common::text::join;
use common::{Entry, Event, Settings};

use crate::known::{self, BUILTIN, Listing, PLAIN, listed_days};
pub use crate::known::{calendar, is_users, solutions};
pub use crate::year::DEFAULT_EVENT;
use crate::{Options, terminal};

/// The solution of a day that `--solution` names, else the user's newest, else ours.
pub fn find(event: Event, day: u8) -> Option<&'static Entry> {
    pick(solutions(event, day), Options::given().solution.as_deref())
}

/// Our solution of the same day, to judge by; the entry itself if we have none.
pub fn ours(entry: &Entry) -> &Entry {
    solutions(entry.event, entry.day).first().filter(|it| !is_users(it)).unwrap_or(entry)
}

/// The `wanted` solution among a day's, or the one that comes first.
pub fn pick<'a>(solutions: &'a [Entry], wanted: Option<&str>) -> Option<&'a Entry> {
    let named = |name: &str| solutions.iter().find(|it| it.solution.eq_ignore_ascii_case(name));
    let users = || solutions.iter().rev().filter(|it| is_users(it));
    match wanted {
        None => users().next().or(solutions.first()),
        // A day has no second solution where the first is already the obvious one.
        Some(PLAIN) => named(PLAIN).or(named(BUILTIN)),
        Some(name) => named(name).or_else(|| users().find(|it| it.name == name)),
    }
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

/// The day number in `4`, `04`, `day04` or `2021/4`.
pub fn day_number(day: &str) -> Option<u8> {
    let day = day.split_once('/').map_or(day, |(_, day)| day);
    day.strip_prefix("day").unwrap_or(day).parse().ok()
}

/// What a day's number or name stands for, with the options.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    pub event: Event,
    pub day: u8,
    /// `--solution`, or the user's solution that goes by the name.
    pub solution: Option<&'a str>,
}

impl Options {
    /// The day with this number or name, which this binary need not hold.
    pub fn wanted(&self, day: &str) -> Result<Wanted<'_>> {
        let solution = self.solution.as_deref();
        if let Some(day) = day_number(day) {
            return Ok(Wanted { event: self.event()?, day, solution });
        }
        let found = called(known::listings(), day, self.event)?;
        let solution = solution.or(found.is_users().then_some(&*found.solution));
        Ok(Wanted { event: found.event, day: found.day, solution })
    }

    /// The solution to run for the puzzle with this number or name.
    pub fn puzzle(&self, day: &str) -> Result<&'static Entry> {
        let Wanted { event, day, solution } = self.wanted(day)?;
        let all = solutions(event, day);
        let entry = pick(all, solution).ok_or_else(|| match solution {
            Some(name) if !all.is_empty() => {
                let names = join(all.iter().map(|entry| entry.solution), ", ");
                Usage(format!("{event} day {day} has no solution `{name}`; it has {names}")).into()
            }
            _ => no_such_day(event, day),
        })?;
        if solution == Some(PLAIN) && entry.solution != PLAIN {
            terminal::remark("`builtin` is the plain method on this day, so that runs");
        }
        Settings::of(entry.settings, &self.set).map_err(|it| Usage(format!("--set: {it}")))?;
        Ok(entry)
    }

    /// One puzzle if a day is given, else those of `--event`, else all of them.
    pub fn puzzles(&self, day: Option<&str>) -> Result<Vec<&'static Entry>> {
        if let Some(day) = day {
            return Ok(vec![self.puzzle(day)?]);
        }
        let days = calendar().iter().filter(|it| self.event.is_none_or(|event| event == it.event));
        let chosen = |it: &Entry| pick(solutions(it.event, it.day), self.solution.as_deref());
        let puzzles: Vec<_> = days.filter_map(chosen).collect();
        match (&self.solution, self.event) {
            _ if !puzzles.is_empty() => Ok(puzzles),
            (Some(name), _) => Err(Usage(format!("no day here has a solution `{name}`")).into()),
            (None, Some(event)) => Err(no_such_event(event)),
            (None, None) => Ok(puzzles),
        }
    }
}

/// The solution with this name. Days can share one, and then each rule in turn narrows them down.
fn called<'a>(listings: &'a [Listing], name: &str, event: Option<Event>) -> Result<&'a Listing> {
    let mut found: Vec<_> =
        listings.iter().filter(|it| it.name.eq_ignore_ascii_case(name)).collect();
    let rules: [&dyn Fn(&Listing) -> bool; 2] = [&|it| Some(it.event) == event, &Listing::is_users];
    for rule in rules {
        if found.iter().any(|it| rule(it)) {
            found.retain(|it| rule(it));
        }
    }
    found.dedup_by_key(|it| (it.event, it.day));
    match found[..] {
        [only] => Ok(only),
        [] => {
            let part = name.to_ascii_lowercase();
            let like = listings.iter().map(|it| &it.name).filter(|it| it.contains(&part));
            let like = join(like.take(5), " or ");
            let hint = if like.is_empty() { like } else { format!("; did you mean {like}?") };
            Err(unknown(format_args!("no puzzle is called `{name}`{hint}")))
        }
        _ => {
            let days = join(found.iter().map(|it| format!("{} day {}", it.event, it.day)), " and ");
            Err(Usage(format!("`{name}` names {days}; add --year, or give the day's number"))
                .into())
        }
    }
}

fn no_such_day(event: Event, day: u8) -> anyhow::Error {
    let can_begin = event != Event::Practice && (1..=event.days()).contains(&day);
    let begin =
        format!("`advent new {day} --year {event}` begins it, and then `cargo run` knows it");
    let hint = can_begin.then(|| format!("; {begin}"));
    unknown(format_args!("there is no day {day} for {event}{}", hint.unwrap_or_default()))
}

/// The error for an event in which nothing is solved.
pub fn no_such_event(event: Event) -> anyhow::Error {
    unknown(format_args!("there are no puzzles for {event}"))
}

/// The complaint, followed by the days that do exist.
fn unknown(complaint: impl fmt::Display) -> anyhow::Error {
    let days: Vec<_> = listed_days().map(|day| &day[0]).collect();
    let events = days.chunk_by(|a, b| a.event == b.event).map(|days| {
        let runs = days.chunk_by(|a, b| a.day + 1 == b.day).map(|run| match run {
            [first, .., last] => format!("{}-{}", first.day, last.day),
            _ => run[0].day.to_string(),
        });
        format!("  {}: day {}", days[0].event, join(runs, ", "))
    });
    Usage(format!("{complaint}\nThese exist (`advent list` names them):\n{}", join(events, "\n")))
        .into()
}

/// A puzzle as a heading: `2021 day 4: Giant Squid`.
pub fn heading(entry: &Entry) -> String {
    format!("{} day {}: {}", entry.event, entry.day, entry.title)
}

/// Which solution this is, in words: ``your solution `fast` ``.
pub fn whose(entry: &Entry) -> String {
    format!("{} `{}`", if is_users(entry) { "your solution" } else { "solution" }, entry.solution)
}

/// For the end of a row in a table: [`whose`] in brackets, or nothing for `builtin`.
pub fn aside(entry: &Entry) -> String {
    if entry.solution == BUILTIN { String::new() } else { format!("  ({})", whose(entry)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(year: u16, day: u8, solution: &str, name: &str) -> Listing {
        let [solution, name, title, summary] = [solution, name, "", ""].map(String::from);
        Listing { event: Event::Year(year), day, solution, name, title, summary, is_held: true }
    }

    #[test]
    fn a_shared_name_is_settled_by_the_year_or_goes_to_the_users_solution() {
        let listings = [
            listing(2015, 7, BUILTIN, "dive"),
            listing(2016, 1, BUILTIN, "ladders"),
            listing(2019, 3, BUILTIN, "crossed-wires"),
            listing(2021, 2, BUILTIN, "dive"),
            listing(2024, 24, BUILTIN, "crossed-wires"),
            listing(2026, 1, "ladders", "ladders"),
        ];
        let day = |name, year: Option<u16>| {
            called(&listings, name, year.map(Event::Year)).map(|found| found.day)
        };
        assert_eq!(day("crossed-wires", Some(2024)).unwrap(), 24);
        assert_eq!([Some(2015), Some(2021)].map(|it| day("Dive", it).unwrap()), [7, 2]);
        assert!(called(&listings, "ladders", None).unwrap().is_users());
        let error = day("crossed-wires", None).unwrap_err();
        assert!(error.is::<Usage>() && error.to_string().contains("2019 day 3 and 2024 day 24"));
    }
}
