//! `advent all`: solves every puzzle, a line for each.

use std::time::Duration;

use anyhow::Result;
use common::text::counted;
use common::{Entry, Part};
use store::{Inputs, OWN_INPUT, SAMPLE_INPUT, Survey};

use super::strays::{self, one_line};
use crate::input::Source;
use crate::solve::{Outcome, Run, Solved, death};
use crate::terminal::{self, Progress, Tone, abridge, duration, paint};
use crate::{Options, Status, json, select};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

/// Room for an answer and its tick.
const WIDTH: usize = 19;

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let puzzles = options.puzzles(None)?;
    let inputs = options.inputs()?;
    if !args.json {
        let heads =
            format!("{:15} {:WIDTH$} {:WIDTH$} {:>8}  input", "puzzle", "part 1", "part 2", "time");
        out!("{}", paint(Tone::Strong, heads));
    }
    let progress = Progress::start("solving");
    let (mut fine, mut total) = (true, Duration::ZERO);
    for &entry in &puzzles {
        progress.update(format_args!("solving {}", entry.id()));
        let Ok(source) = Source::choose(entry, None, options) else {
            terminal::remark(format_args!("{} has no input", entry.id()));
            continue;
        };
        let parts: Vec<_> = Part::BOTH.into_iter().filter(|&p| source.suits(entry, p)).collect();
        let run =
            strays::check_found(&source).and_then(|()| Run::new(entry, &source, &parts, options));
        fine &= run.as_ref().is_ok_and(Run::is_fine);
        total += run.as_ref().map_or(Duration::ZERO, Run::time);
        match &run {
            _ if args.json => json::print(&json::run(entry, &source, &run)),
            Ok(run) => show(entry, &source, run),
            Err(bad) => bad.report(&source),
        }
    }
    if !args.json {
        out!("{} in {}", counted(puzzles.len(), "puzzle"), duration(total));
    }
    if let Some(inputs) = inputs {
        mention_unread(&inputs, &puzzles, options);
    }
    Ok(Status::fine_if(fine))
}

/// A tick for a sample or an example must not pass for a tick for the user's own file.
fn mention_unread(inputs: &Inputs, puzzles: &[&Entry], options: &Options) {
    const SHOWN: usize = 5;

    let Survey { days, mut strays, .. } = inputs.survey();
    strays.retain(|stray| strays::concerns(stray, options.event, None));
    let mut unread: Vec<_> = strays.iter().map(strays::describe).collect();
    for stored in days {
        let was_run = puzzles.iter().any(|it| (it.event, it.day) == (stored.event, stored.day));
        let used = inputs.default_input(stored.event, stored.day);
        if was_run && !used.is_some_and(|path| path.ends_with(OWN_INPUT)) {
            let why = "`advent verify` runs it, but `all` takes only YEAR/dayNN/input.txt";
            let others = stored.files.iter().filter(|path| !path.ends_with(SAMPLE_INPUT));
            unread.extend(others.map(|path| format!("{}: {why}", one_line(path.display()))));
        }
    }
    for line in unread.iter().take(SHOWN) {
        terminal::remark(format_args!("not read: {line}"));
    }
    if unread.len() > SHOWN {
        terminal::remark(format_args!(
            "nor were {} more; `advent verify` names them",
            unread.len() - SHOWN
        ));
    }
    strays::advice(&strays).into_iter().for_each(terminal::remark);
}

fn show(entry: &Entry, source: &Source, run: &Run) {
    let [one, two] = Part::BOTH.map(|part| cell(run.parts.iter().find(|it| it.part == part)));
    let (time, whose) = (duration(run.time()), select::aside(entry));
    out!("{:15} {one} {two} {time:>8}  {source}{whose}", entry.id());
    for solved in run.parts.iter().filter(|it| !it.is_fine()) {
        terminal::error(format_args!("{} part {}: {}", entry.id(), solved.part, solved.describe()));
    }
}

fn cell(solved: Option<&Solved>) -> String {
    let text = match solved.map(|solved| &solved.outcome) {
        None | Some(Outcome::NoSuchPart) => "-".to_owned(),
        Some(Outcome::NoAnswer(_)) => "no answer".to_owned(),
        Some(Outcome::Panicked(how)) => death(how).to_owned(),
        Some(_) => abridge(&solved.map(Solved::shown).unwrap_or_default(), WIDTH - 2),
    };
    let tick = match solved.and_then(Solved::matches) {
        Some(true) => paint(Tone::Good, '✓'),
        Some(false) => paint(Tone::Bad, '✗'),
        None => " ".to_owned(),
    };
    format!("{text} {tick}{:1$}", "", WIDTH - 2 - text.chars().count())
}
