//! `advent time`: how long each puzzle takes, and how much memory.

mod baseline;
mod measure;
mod readme;
mod table;

use std::path::PathBuf;

use anyhow::Result;
use common::text::counted;
use common::{Entry, Part};
use serde_json::Value;

use self::baseline::{Baseline, Comparison, plain_name};
use self::measure::{Timing, measure};
use self::readme::Readme;
use super::december;
use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::script::PROGRAM;
use crate::select::Usage;
use crate::solve::{Run, Solved};
use crate::terminal::{self, Progress};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: every puzzle]
    day: Option<String>,
    /// The input, or `-` for standard input [default: input.txt, else sample.txt, else the example]
    #[arg(long, short, value_name = "FILE", requires = "day")]
    input: Option<PathBuf>,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print a Markdown table, as for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Update the Markdown table between two marker comments in this file
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    store: Option<PathBuf>,
    /// Keep these timings under a name
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    save_baseline: Option<String>,
    /// Compare with the timings that were kept under a name
    #[arg(long, value_name = "NAME", value_parser = plain_name)]
    baseline: Option<String>,
}

/// A puzzle that was timed.
struct Row {
    entry: &'static Entry,
    source: Source,
    timing: Timing,
    comparison: Option<Comparison>,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let puzzles = options.puzzles(args.day.as_deref())?;
    let inputs = december::inputs(options);
    let load =
        |name: &Option<String>| name.as_ref().map(|it| Baseline::load(&inputs, it)).transpose();
    let old = load(&args.baseline)?;
    // A damaged file is better found before the timing than after it.
    load(&args.save_baseline)?;
    args.store.as_deref().map(Readme::load).transpose()?;
    if let Some(Baseline { path, exists: false, .. }) = &old {
        return Err(
            Usage(format!("there is no {}; --save-baseline makes it", path.display())).into()
        );
    }
    if cfg!(debug_assertions) && puzzles.iter().any(|it| it.solution != PROGRAM) {
        terminal::remark(
            "this is not a release build; `cargo run --release -- time` is far quicker",
        );
    }
    let progress = Progress::start("timing");
    let (mut fine, mut rows) = (true, Vec::new());
    for (index, &entry) in puzzles.iter().enumerate() {
        progress.update(format_args!("timing {} ({} of {})", entry.id(), index + 1, puzzles.len()));
        let source = match Source::choose(entry, args.input.as_deref(), options) {
            Err(error) if args.day.is_none() && error.is::<Usage>() => {
                terminal::remark(format_args!("{} has no input", entry.id()));
                continue;
            }
            source => source?,
        };
        let checked =
            if args.input.is_some() { Ok(()) } else { super::strays::check_found(&source) };
        let parts: Vec<_> = Part::BOTH.into_iter().filter(|&p| source.suits(entry, p)).collect();
        let run = checked.and_then(|()| Run::new(entry, &source, &parts, options));
        let is_wrong = |it: &&Solved| !it.is_fine() && it.matches() != Some(true);
        if let Some(wrong) = run.iter().flat_map(|run| &run.parts).find(is_wrong) {
            fine = false;
            refuse(entry, &source, wrong, args.json);
            continue;
        }
        match run.and_then(|run| measure(entry, &run)) {
            Ok(Some(timing)) => {
                let comparison = old.as_ref().map(|old| old.compare(entry, &timing));
                let row = Row { entry, source, timing, comparison };
                if args.json {
                    json::print(&object(&row));
                }
                rows.push(row);
            }
            Ok(None) if args.json => {
                let mut object = json::input(entry, &source);
                object["unsolved"] = true.into();
                json::print(&object);
            }
            Ok(None) if args.markdown => note!("{}: not solved yet", entry.id()),
            Ok(None) => out!("{}: not solved yet", entry.id()),
            Err(bad) => {
                fine = false;
                if args.json {
                    json::print(&json::bad_input(entry, &source, &bad));
                } else {
                    bad.report(&source);
                }
            }
        }
    }
    drop(progress);
    if rows.is_empty() {
        return Ok(Status::fine_if(fine));
    }
    if args.markdown {
        out!("{}", table::markdown(&table::titled(&rows)).join("\n"));
    } else if !args.json {
        table::show(&rows);
    }
    // It is read again, to keep whatever was saved in it meanwhile.
    if let Some(mut new) = load(&args.save_baseline)? {
        for row in &rows {
            new.set(row.entry, &row.timing);
        }
        new.write(&inputs)?;
        note!("Saved {} in {}", counted(rows.len(), "timing"), new.path.display());
    }
    if let Some(path) = &args.store {
        Readme::load(path)?.store(&rows)?;
    }
    Ok(Status::fine_if(fine))
}

/// Says that a puzzle is not timed, because this part has failed or is wrong.
fn refuse(entry: &Entry, source: &Source, wrong: &Solved, as_json: bool) {
    let bad =
        BadInput::plain(&format_args!("not timed: part {}: {}", wrong.part, wrong.describe()));
    if as_json {
        let mut object = json::bad_input(entry, source, &bad);
        object[format!("part{}", wrong.part)] = json::part(wrong);
        json::print(&object);
    } else {
        bad.report(source);
    }
}

fn object(Row { entry, source, timing, comparison }: &Row) -> Value {
    let mut object = json::input(entry, source);
    object["median_ns"] = json::nanos(timing.whole.median);
    object["min_ns"] = json::nanos(timing.whole.min);
    object["runs"] = timing.runs.into();
    object["parse_ns"] = timing.parse().map(json::nanos).into();
    for part in Part::BOTH {
        object[format!("part{part}_ns")] = timing.parts[part.index()].map(json::nanos).into();
    }
    object["peak_bytes"] = timing.peak_bytes().into();
    if let Some(Comparison::Made { before, change, .. }) = comparison {
        object["baseline_ns"] = json::nanos(*before);
        object["change"] = change.to_string().into();
    }
    object
}
