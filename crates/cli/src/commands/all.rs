//! `advent all`: solves every puzzle, a line for each.

use std::time::Duration;

use anyhow::Result;
use common::text::counted;
use common::{Entry, Part};

use crate::input::Source;
use crate::solve::{Outcome, Run, Solved};
use crate::terminal::{self, Progress, Tone, abridge, duration, paint};
use crate::{Options, Status, json};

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
    options.inputs()?;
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
        let run = Run::new(entry, &source, &parts);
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
    Ok(Status::fine_if(fine))
}

fn show(entry: &Entry, source: &Source, run: &Run) {
    let [one, two] = Part::BOTH.map(|part| cell(run.parts.iter().find(|it| it.part == part)));
    out!("{:15} {one} {two} {:>8}  {source}", entry.id(), duration(run.time()));
    for Solved { part, outcome, expected, .. } in run.parts.iter().filter(|it| !it.is_fine()) {
        let short = |text: String| abridge(&terminal::safe(&text), 200);
        let expected = expected.as_ref().map(|it| format!(", expected {}", short(it.to_string())));
        let (outcome, expected) = (short(outcome.to_string()), expected.unwrap_or_default());
        terminal::error(format_args!("{} part {part}: {outcome}{expected}", entry.id()));
    }
}

fn cell(solved: Option<&Solved>) -> String {
    let text = match solved.map(|solved| &solved.outcome) {
        None | Some(Outcome::NoSuchPart) => "-".to_owned(),
        Some(Outcome::NoAnswer(_)) => "no answer".to_owned(),
        Some(Outcome::Panicked(_)) => "panicked".to_owned(),
        Some(outcome) => abridge(&outcome.to_string(), WIDTH - 2),
    };
    let tick = match solved.and_then(Solved::matches) {
        Some(true) => paint(Tone::Good, '✓'),
        Some(false) => paint(Tone::Bad, '✗'),
        None => " ".to_owned(),
    };
    format!("{text} {tick}{:1$}", "", WIDTH - 2 - text.chars().count())
}
