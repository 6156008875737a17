//! Which puzzle a file is an input of, going by its path and by our parsers.

use std::collections::HashMap;

use catalogue::{Day, Shape};
use common::text::join;
use common::{Entry, Event, Scale, Settings};
use store::Accident;

use super::clues::Role;
use super::files::File;
use crate::solve::guard;

/// An input's length is within this factor of the generated one's.
const SIZE_FACTOR: usize = 3;

/// How well a text suits a puzzle, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// There is no parser to ask.
    Unconfirmed,
    /// The parser takes it, but it is far from the official size.
    OddSize,
    /// The size is right too, but it breaks a promise that official inputs keep.
    Readable,
    Official,
    /// It is a built-in example, or the generated sample.
    Example,
}

/// What is to become of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Input {
        event: Event,
        day: u8,
        fit: Fit,
    },
    Example,
    /// It may be an input, but for this reason.
    Unsure(String),
    Other,
}

/// The years whose parsers a file needs: the one in its path, or else those with inputs of its shape.
pub fn years_of(file: &File, catalogue: &[Day]) -> Vec<Event> {
    let (Ok(text), clues) = (&file.text, &file.clues) else { return Vec::new() };
    if matches!(clues.role, Role::Answers(_) | Role::Other) {
        return Vec::new();
    }
    if let Some(year) = clues.year {
        return vec![Event::Year(year)];
    }
    let shape = Shape::of(text);
    let suspects =
        catalogue.iter().filter(|it| clues.days.is_empty() || clues.days.contains(&it.day));
    let fits = |day: &&Day| file.is_named || day.admits(&shape) || day.has_example(text);
    suspects.filter(fits).map(|day| day.event).filter(|&event| event != Event::Practice).collect()
}

/// Judges files against a list of built-in puzzles.
pub struct Judge {
    puzzles: Vec<&'static Entry>,
    /// Each puzzle's generated input of official size, once it has been needed.
    samples: HashMap<(Event, u8), Option<String>>,
}

/// The puzzles that read a file, and why the likeliest of the others did not.
#[derive(Default)]
struct Trial {
    readers: Vec<(&'static Entry, Fit)>,
    refusal: Option<String>,
}

impl Judge {
    pub fn new(puzzles: Vec<&'static Entry>) -> Self {
        Self { puzzles, samples: HashMap::new() }
    }

    /// A finding for each of the files under one path. They are judged together because a file
    /// that suits several years is probably of the same year as its neighbours.
    pub fn findings(&mut self, files: &[File]) -> Vec<Finding> {
        let trials: Vec<_> = files.iter().map(|file| self.trial(file)).collect();
        let mut votes = HashMap::new();
        for trial in &trials {
            let mut official = trial.readers.iter().filter(|it| it.1 == Fit::Official);
            if let (Some((entry, _)), None) = (official.next(), official.next()) {
                *votes.entry(entry.event).or_default() += 1;
            }
        }
        files.iter().zip(trials).map(|(file, trial)| decide(file, trial, &votes)).collect()
    }

    fn trial(&mut self, file: &File) -> Trial {
        let mut trial = Trial::default();
        let Ok(text) = &file.text else { return trial };
        for entry in self.suspects(file) {
            match self.fit(entry, text) {
                Ok(fit) => trial.readers.push((entry, fit)),
                Err(error) => {
                    let why = || format!("{} day {} refuses it: {error:#}", entry.event, entry.day);
                    trial.refusal.get_or_insert_with(why);
                }
            }
        }
        trial
    }

    /// The puzzles that a file's path allows, the likeliest day first.
    fn suspects(&self, file: &File) -> Vec<&'static Entry> {
        let (year, days) = (file.clues.year.map(Event::Year), &file.clues.days);
        let of_year = self.puzzles.iter().filter(|it| year.is_none_or(|year| year == it.event));
        let mut suspects: Vec<_> = match file.clues.role {
            Role::Answers(_) | Role::Other => Vec::new(),
            Role::Plain if days.is_empty() => of_year.copied().collect(),
            _ => {
                of_year.filter(|it| days.contains(&it.day) || file.mentions(it)).copied().collect()
            }
        };
        suspects.sort_by_key(|entry| days.iter().position(|&day| day == entry.day));
        suspects
    }

    fn fit(&mut self, entry: &Entry, text: &str) -> anyhow::Result<Fit> {
        guard(|| {
            let reading = entry.read(text, &Settings::OFFICIAL);
            if entry.example_for(reading.text.as_str()).is_some() {
                return Ok(Fit::Example);
            }
            let solver = reading.solver?;
            let sample = self.samples.entry((entry.event, entry.day));
            let sample = sample.or_insert_with(|| entry.generate(1, Scale::OFFICIAL)).as_deref();
            let size = sample.map_or(text.len(), str::len);
            Ok(if sample == Some(text) && size > 1000 {
                // Where inputs are short, somebody's own may well be the same as ours.
                Fit::Example
            } else if !(size / SIZE_FACTOR..=size * SIZE_FACTOR).contains(&text.len()) {
                Fit::OddSize
            } else if solver.keeps_promises().is_err() {
                Fit::Readable
            } else {
                Fit::Official
            })
        })
    }
}

fn decide(file: &File, trial: Trial, votes: &HashMap<Event, usize>) -> Finding {
    let clues = &file.clues;
    let votes = |entry: &Entry| votes.get(&entry.event).copied().unwrap_or_default();
    let rank = |&(entry, fit): &(&Entry, Fit)| {
        let place = clues.days.iter().position(|&day| day == entry.day);
        (fit, std::cmp::Reverse(place), votes(entry))
    };
    let Some(best @ &(entry, fit)) = trial.readers.iter().max_by_key(|it| rank(it)) else {
        return unread(file, trial.refusal);
    };
    let name = |entry: &Entry| format!("{} day {}", entry.event, entry.day);
    let rivals: Vec<_> = trial.readers.iter().filter(|it| rank(it) == rank(best)).collect();
    let is_placed = (clues.year.is_some() || votes(entry) > 0) && !clues.days.is_empty();
    let is_long = file.text.as_ref().is_ok_and(|text| text.len() > 1000);
    let doubt = |why: &str| Finding::Unsure(format!("it reads as {}, but {why}", name(entry)));
    match (clues.role, fit) {
        (Role::Example, Fit::Official) if is_long => doubt("is named like an example"),
        (Role::Example, _) | (_, Fit::Example) => Finding::Example,
        (Role::Odd, Fit::OddSize) => Finding::Other,
        _ if fit < Fit::Official && clues.days.is_empty() && !file.is_named => Finding::Other,
        _ if rivals.len() > 1 => {
            let names = join(rivals.iter().map(|(entry, _)| name(entry)), " or ");
            Finding::Unsure(format!("it reads as {names}; --year or a day in its name says which"))
        }
        (_, Fit::OddSize) if !file.is_named => doubt("is far from the official size"),
        (role, Fit::Readable) if !file.is_named && (role == Role::Odd || !is_placed) => {
            doubt("is not like an official input")
        }
        // Where inputs are short, a puzzle's further examples look just like them.
        (Role::Odd, _) if !is_long => doubt("is not named like an input"),
        _ => Finding::Input { event: entry.event, day: entry.day, fit },
    }
}

/// A file that no parser took.
fn unread(file: &File, refusal: Option<String>) -> Finding {
    let day = match (file.clues.role, file.clues.days.first()) {
        (Role::Example, _) => return Finding::Example,
        (Role::Plain, Some(&day)) => day,
        (_, None) if file.is_named => return Finding::Unsure("no day is in its path".into()),
        _ => return Finding::Other,
    };
    let text = match &file.text {
        // A script, or the puzzle's title or text.
        Ok(text) if text.starts_with("#!") || is_headed(text) => return Finding::Other,
        Ok(text) => text,
        Err(why) => return Finding::Unsure(why.clone()),
    };
    let accident = Accident::in_download(text.as_bytes()).map(|it| it.to_string());
    match (accident.or(refusal), file.clues.year.map(Event::Year)) {
        (Some(why), Some(_)) => Finding::Unsure(why),
        (None, Some(event)) if day > event.days() => Finding::Other,
        (None, Some(event)) => Finding::Input { event, day, fit: Fit::Unconfirmed },
        (why, None) => {
            let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
            Finding::Unsure(format!("no year's day {day} reads it{why}; --year says whose it is"))
        }
    }
}

/// Whether a text opens as a puzzle's page does: `--- Day 1: Title ---`.
fn is_headed(text: &str) -> bool {
    let rest = text.trim_start_matches(['-', '#', ' ']).strip_prefix("Day ");
    rest.and_then(|rest| rest.split_once(':')).is_some_and(|(day, _)| day.parse::<u8>().is_ok())
}
