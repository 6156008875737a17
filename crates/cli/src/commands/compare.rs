//! `advent compare`: every solution of a day on one input.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use common::text::join;
use common::{Entry, Part};

use super::{DayId, hint};
use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::select::{heading, is_users};
use crate::solve::{Outcome, Parsed, Run, Solved, death};
use crate::terminal::{self, Progress, Tone, abridge, duration, paint};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// The input, or `-` for standard input [default: input.txt, else sample.txt, else the example]
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Print a JSON object for each solution
    #[arg(long)]
    json: bool,
}

/// Room for an answer and its tick.
const WIDTH: usize = 22;

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entries = entries(&args.day, options)?;
    let ours = entries.first().context("no solution of this day compiles")?;
    let source = Source::choose(entries.last().unwrap_or(ours), args.input.as_deref(), options)?;
    let original = source.read().map_err(|error| BadInput::plain(&error).into_error(&source))?;
    let parts: Vec<_> = Part::BOTH.into_iter().filter(|&part| source.suits(ours, part)).collect();

    let width = entries.iter().map(|entry| entry.solution.len()).fold("solution".len(), usize::max);
    if !args.json {
        out!("{}\nInput:  {source}", paint(Tone::Strong, heading(ours)));
        let [one, two] =
            Part::BOTH.map(|it| format!("{:WIDTH$} {:>8}", format!("part {it}"), "time"));
        let heads = format!("{:width$} {:>8}  {one}  {two} {:>8}", "solution", "parse", "total");
        out!("{}", paint(Tone::Strong, heads));
    }
    let mut runs = Vec::new();
    for entry in &entries {
        let progress = Progress::start(format_args!("running {}", entry.solution));
        let run = solve(entry, &source, &original, &parts, options);
        drop(progress);
        if let (Ok(run), true) = (&run, runs.is_empty()) {
            run.parsed.print_notes(&source);
        }
        match &run {
            _ if args.json => json::print(&json::run(entry, &source, &run)),
            Ok(run) => out!("{:width$} {}", entry.solution, row(run)),
            Err(bad) => {
                out!("{:width$} {}", entry.solution, paint(Tone::Bad, "refuses the input"));
                bad.report(&source);
            }
        }
        runs.push((entry.solution, run));
    }

    let faults: Vec<_> =
        parts.iter().filter_map(|&part| Some((part, fault(&runs, part)?))).collect();
    for (_, fault) in &faults {
        terminal::error(fault);
    }
    if let (Some(&(part, _)), true) = (faults.first(), entries.iter().any(is_users)) {
        hint::pointer(DayId::of(ours), part, options).into_iter().for_each(terminal::remark);
    }
    if entries.len() == 1 {
        let new = format!("advent new {} --year {}", ours.day, ours.event);
        terminal::remark(format_args!(
            "this is the only solution; `{new} --name NAME` adds one, and so does --run"
        ));
    }
    Ok(Status::fine_if(faults.is_empty() && runs.iter().all(|(_, run)| run.is_ok())))
}

/// The day's solutions, ours first. With `--solution`, only the first and that one.
fn entries(day: &str, options: &Options) -> Result<Vec<Entry>> {
    let chosen = options.choose(day)?;
    options.solutions.require([chosen.event])?;
    let all = options.solutions.of(chosen.event, chosen.day);
    let is_named = options.solution.is_some();
    let mut entries = Vec::new();
    for solution in all {
        let is_wanted =
            !is_named || [&all[0], chosen].iter().any(|it| it.solution == solution.solution);
        if is_wanted && let Some(entry) = options.solutions.load_or_report(solution) {
            options.check_settings(entry)?;
            entries.push(*entry);
            entries.extend(entry.plain().filter(|_| !is_named || options.wants_plain()));
        }
    }
    Ok(entries)
}

fn solve(
    entry: &Entry,
    source: &Source,
    original: &str,
    parts: &[Part],
    options: &Options,
) -> Result<Run, BadInput> {
    let parsed = Parsed::quietly(entry, source, original, options)?;
    let expected = parsed.expected(source)?;
    let solve = |&part: &Part| parsed.solve_alone(part, expected[part.index()].clone());
    Ok(Run { parts: parts.iter().map(solve).collect(), parsed })
}

/// What is wrong with a part, if anything. One that is unsolved or too slow has no say.
fn fault(runs: &[(&str, Result<Run, BadInput>)], part: Part) -> Option<String> {
    let has_say =
        |it: &&Solved| it.part == part && it.outcome != Outcome::Unsolved && !it.is_too_slow;
    let results = runs
        .iter()
        .filter_map(|(name, run)| Some((name, run.as_ref().ok()?.parts.iter().find(has_say)?)));
    let results: Vec<_> = results.collect();
    let (_, first) = results.first()?;
    let short = |text: String| abridge(&text, 200);
    let what = if results.iter().any(|(_, it)| !it.outcome.agrees_with(&first.outcome)) {
        "differs".to_owned()
    } else if let (Some(false), Some(expected)) = (first.matches(), first.shown_expected()) {
        format!("should be {}", short(expected))
    } else if let Some(why) = &first.rejected {
        format!("is {why}")
    } else if !first.is_fine() && first.matches().is_none() {
        "has no answer".to_owned()
    } else {
        return None;
    };
    let lines = results.iter().map(|(name, it)| format!("  {name}: {}", short(it.shown())));
    Some(format!("part {part} {what}\n{}", join(lines, "\n")))
}

fn row(run: &Run) -> String {
    // The user's program is timed only as a whole.
    let step = |time| if run.parsed.printed().is_some() { "-".to_owned() } else { duration(time) };
    let [one, two] = Part::BOTH.map(|part| cell(run.parts.iter().find(|it| it.part == part), step));
    format!("{:>8}  {one}  {two} {:>8}", step(run.parsed.time), duration(run.time()))
}

fn cell(solved: Option<&Solved>, step: impl Fn(Duration) -> String) -> String {
    let Some(solved) = solved.filter(|it| it.outcome != Outcome::NoSuchPart) else {
        return format!("{:WIDTH$} {:8}", "-", "");
    };
    let text = match &solved.outcome {
        _ if solved.is_too_slow => "too slow".to_owned(),
        Outcome::NoAnswer(_) => "no answer".to_owned(),
        Outcome::Panicked(how) => death(how).to_owned(),
        _ => abridge(&solved.shown(), WIDTH - 2),
    };
    let tick = match solved.matches() {
        Some(true) => paint(Tone::Good, '✓'),
        Some(false) => paint(Tone::Bad, '✗'),
        None => " ".to_owned(),
    };
    let room = WIDTH - 2 - text.chars().count();
    format!("{text} {tick}{:room$} {:>8}", "", step(solved.time))
}
