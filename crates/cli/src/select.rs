//! From a day on the command line to one of its solutions.

use std::fmt;

use anyhow::Result;
use common::text::join;
use common::{Entry, Event, Settings};

use crate::commands::DayId;
use crate::script::PROGRAM;
use crate::solutions::Solution;
use crate::{Options, terminal};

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

/// The `wanted` solution among a day's, or else the user's newest, or else ours. `plain` is part of ours.
pub fn pick<'a>(solutions: &'a [Solution], wanted: Option<&str>) -> Option<&'a Solution> {
    let Some(wanted) = wanted else { return solutions.last() };
    let wanted = if wanted.eq_ignore_ascii_case(Entry::PLAIN) { Entry::BUILTIN } else { wanted };
    let named = solutions.iter().rfind(|it| it.solution.eq_ignore_ascii_case(wanted));
    named.or_else(|| solutions.iter().rfind(|it| it.is_users() && it.name == wanted))
}

impl Options {
    /// The day with this number or name, and the solution that `--solution` or that name asks for.
    pub fn wanted(&self, day: &str) -> Result<(Event, u8, Option<&str>)> {
        let solution = self.solution.as_deref();
        if let Some(day) = day_number(day) {
            return Ok((self.event()?, day, solution));
        }
        let found = self.called(day)?;
        Ok((found.event, found.day, solution.or(found.is_users().then_some(&*found.solution))))
    }

    /// The solution that is meant for the puzzle with this number or name. Nothing is built.
    pub fn choose(&self, day: &str) -> Result<&Solution> {
        let (event, day, wanted) = self.wanted(day)?;
        let all = self.solutions.of(event, day);
        pick(all, wanted).ok_or_else(|| match wanted {
            Some(name) if !all.is_empty() => {
                let names = all
                    .iter()
                    .map(|it| if it.is_users() { &*it.solution } else { "builtin, plain" });
                Usage(format!(
                    "{event} day {day} has no solution `{name}`; it has {}",
                    join(names, ", ")
                ))
                .into()
            }
            _ => self.no_such_day(event, day),
        })
    }

    /// The code of that solution.
    pub fn puzzle(&self, day: &str) -> Result<&'static Entry> {
        self.checked(self.solutions.load(self.choose(day)?)?)
    }

    /// The solution to judge by: the one that `--solution` names, else ours, else the user's newest.
    pub fn reference(&self, day: &str) -> Result<&'static Entry> {
        let chosen = self.choose(day)?;
        let first = &self.solutions.of(chosen.event, chosen.day)[0];
        let is_ours = self.solution.is_none() && !first.is_users();
        self.checked(self.solutions.load(if is_ours { first } else { chosen })?)
    }

    /// Our solution, whatever else the day has. `what` is the thing that only a built-in day has.
    pub fn builtin(&self, day: &str, what: &str) -> Result<&'static Entry> {
        let (event, day, _) = self.wanted(day)?;
        self.solutions.facts(event, day).ok_or_else(|| {
            Usage(format!(
                "{event} day {day} is not built in, so it has no {what}; see `advent list`"
            ))
        })?;
        self.solutions.load(&self.solutions.of(event, day)[0])
    }

    /// One puzzle if a day is given, else those of `--event`, else all of them.
    pub fn puzzles(&self, day: Option<&str>) -> Result<Vec<&'static Entry>> {
        match day {
            Some(day) => Ok(vec![self.puzzle(day)?]),
            None => self.check_event().and_then(|()| self.puzzles_where(|_, _| true)),
        }
    }

    /// A solution of each day that is wanted, within `--event`. One that does not compile is left out.
    pub fn puzzles_where(
        &self,
        is_wanted: impl Fn(Event, u8) -> bool,
    ) -> Result<Vec<&'static Entry>> {
        let days =
            self.solutions.days().filter(|day| self.event.is_none_or(|it| it == day[0].event));
        let mut chosen: Vec<_> =
            days.filter_map(|day| pick(day, self.solution.as_deref())).collect();
        if let (true, Some(name)) = (chosen.is_empty(), &self.solution) {
            return Err(Usage(format!("no day here has a solution `{name}`")).into());
        }
        chosen.retain(|it| is_wanted(it.event, it.day));
        self.solutions
            .require(chosen.iter().filter(|it| !it.is_crate_of_users()).map(|it| it.event))?;
        let entries = chosen.into_iter().filter_map(|it| self.solutions.load_or_report(it));
        Ok(entries.map(|entry| self.plain_if_wanted(entry)).collect())
    }

    /// Fails if `--event` names one in which nothing is solved.
    pub fn check_event(&self) -> Result<()> {
        match self.event.filter(|&event| self.solutions.all().iter().all(|it| it.event != event)) {
            Some(event) => Err(self.unknown(format_args!("there are no puzzles for {event}"))),
            None => Ok(()),
        }
    }

    /// Whether `--solution` names the obvious method.
    pub fn wants_plain(&self) -> bool {
        self.solution.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(Entry::PLAIN))
    }

    fn plain_if_wanted(&self, entry: &'static Entry) -> &'static Entry {
        entry.plain().filter(|_| self.wants_plain()).map_or(entry, |it| Box::leak(Box::new(it)))
    }

    /// Fails if `--set` names a setting that a solution lacks, or a value that it does not allow.
    pub fn check_settings(&self, entry: &Entry) -> Result<(), Usage> {
        Settings::of(entry.settings, &self.set)
            .map(drop)
            .map_err(|it| Usage(format!("--set: {it}")))
    }

    /// The entry to run, once `--set` is known to suit it.
    fn checked(&self, entry: &'static Entry) -> Result<&'static Entry> {
        self.check_settings(entry)?;
        if self.wants_plain() && entry.plain().is_none() {
            terminal::remark("`builtin` is the plain method on this day, so that runs");
        }
        Ok(self.plain_if_wanted(entry))
    }

    /// The solution with this name. If several days have it, `--year` has to say which.
    fn called(&self, name: &str) -> Result<&Solution> {
        let all = self.solutions.all();
        let mut found: Vec<_> =
            all.iter().filter(|it| it.name.eq_ignore_ascii_case(name)).collect();
        if found.iter().any(|it| Some(it.event) == self.event) {
            found.retain(|it| Some(it.event) == self.event);
        }
        found.dedup_by_key(|it| (it.event, it.day));
        match found[..] {
            [only] => Ok(only),
            [] => {
                let part = name.to_ascii_lowercase();
                let like = all.iter().map(|it| &it.name).filter(|it| it.contains(&part));
                let like = join(like.take(5), " or ");
                let hint = if like.is_empty() { like } else { format!("; did you mean {like}?") };
                Err(self.unknown(format_args!("no puzzle is called `{name}`{hint}")))
            }
            _ => {
                let days =
                    join(found.iter().map(|it| format!("{} day {}", it.event, it.day)), " and ");
                Err(Usage(format!("`{name}` names {days}; add --year, or give the day's number"))
                    .into())
            }
        }
    }

    fn no_such_day(&self, event: Event, day: u8) -> anyhow::Error {
        let can_begin = event != Event::Practice && (1..=event.days()).contains(&day);
        let hint = can_begin.then(|| format!("; {}", DayId { event, day }.how_to_begin()));
        self.unknown(format_args!("there is no day {day} for {event}{}", hint.unwrap_or_default()))
    }

    /// The complaint, followed by the days that do exist.
    fn unknown(&self, complaint: impl fmt::Display) -> anyhow::Error {
        let days: Vec<_> = self.solutions.days().map(|day| &day[0]).collect();
        let events = days.chunk_by(|a, b| a.event == b.event).map(|days| {
            let runs = days.chunk_by(|a, b| a.day + 1 == b.day).map(|run| match run {
                [first, .., last] => format!("{}-{}", first.day, last.day),
                _ => run[0].day.to_string(),
            });
            format!("  {}: day {}", days[0].event, join(runs, ", "))
        });
        let list = join(events, "\n");
        Usage(format!("{complaint}\nThese exist (`advent list` names them):\n{list}")).into()
    }
}

/// Whether the user wrote this solution.
pub fn is_users(entry: &Entry) -> bool {
    ![Entry::BUILTIN, Entry::PLAIN].contains(&entry.solution)
}

/// A puzzle as a heading: `2021 day 4: Giant Squid`.
pub fn heading(entry: &Entry) -> String {
    format!("{} day {}: {}", entry.event, entry.day, entry.title)
}

/// Which solution this is, in words: ``your solution `fast` ``.
pub fn whose(entry: &Entry) -> String {
    if entry.solution == PROGRAM {
        return format!("your program `{}`", entry.type_name());
    }
    format!("{} `{}`", if is_users(entry) { "your solution" } else { "solution" }, entry.solution)
}

/// For the end of a row in a table: [`whose`] in brackets, or nothing for `builtin`.
pub fn aside(entry: &Entry) -> String {
    if entry.solution == Entry::BUILTIN { String::new() } else { format!("  ({})", whose(entry)) }
}
