//! `advent day`: solves one puzzle.

mod picture;

use std::path::PathBuf;

use anyhow::Result;
use common::{Entry, Part};
use store::Saved;

use crate::input::Source;
use crate::select::{Usage, heading};
use crate::solve::{Outcome, Run, Solved, guard};
use crate::terminal::{self, Progress, Tone, duration, indent, paint, safe};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// Solve only this part
    #[arg(long, short, value_name = "1|2")]
    part: Option<Part>,
    /// The input, or `-` for standard input [default: input.txt, else sample.txt, else the example]
    #[arg(long, short, value_name = "FILE", group = "source")]
    input: Option<PathBuf>,
    /// The input itself
    #[arg(long, short, group = "source", allow_hyphen_values = true)]
    text: Option<String>,
    /// Use the built-in examples
    #[arg(long, short, group = "source")]
    example: bool,
    /// Print the answers alone
    #[arg(long, short, conflicts_with_all = ["json", "explain"])]
    quiet: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Show the working
    #[arg(long)]
    explain: bool,
    /// Draw the solved puzzle
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Let --picture replace a file
    #[arg(long, requires = "picture")]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.puzzle(&args.day)?;
    let mut picture = args.picture.as_deref();
    let mut fine = true;
    for (source, parts) in plan(entry, args, options)? {
        let typing = matches!(source, Source::Stdin);
        let progress = (!typing).then(|| Progress::start(format_args!("solving {source}")));
        let run = Run::new(entry, &source, &parts);
        let working = match &run {
            Ok(run) if args.explain => Some(guard(|| Ok(run.parsed.solver.explain(&parts)))?),
            _ => None,
        };
        drop(progress);

        fine &= run.as_ref().is_ok_and(Run::is_fine);
        match &run {
            _ if args.json => {
                let mut object = json::run(entry, &source, &run);
                if let Some(working) = working {
                    object["explanation"] = working.into();
                }
                json::print(&object);
            }
            Err(bad) => bad.report(&source),
            Ok(run) if args.quiet => show_quietly(&source, run, args),
            Ok(run) => show(entry, &source, run, working.as_deref()),
        }
        if let (Ok(run), Some(path)) = (&run, picture.take()) {
            picture::save(entry, &*run.parsed.solver, path, args.force)?;
        }
    }
    Ok(Status::fine_if(fine))
}

/// The inputs to run, each with its parts. Only examples come several at a time.
fn plan(entry: &Entry, args: &Args, options: &Options) -> Result<Vec<(Source, Vec<Part>)>> {
    let source = match &args.text {
        Some(text) => Some(Source::Text(text.clone())),
        None if args.example => None,
        None => Some(Source::choose(entry, args.input.as_deref(), options)?),
    };
    let sources: Vec<_> = match source {
        None | Some(Source::Example(..)) => Source::examples(entry).collect(),
        Some(source) => vec![source],
    };
    if sources.is_empty() {
        return Err(Usage(format!("{} has no example", heading(entry))).into());
    }
    let wanted = args.part.map_or(Part::BOTH.to_vec(), |part| vec![part]);
    let with_parts = sources.into_iter().map(|source| {
        let parts: Vec<_> = wanted.iter().copied().filter(|&p| source.suits(entry, p)).collect();
        (source, parts)
    });
    Ok(with_parts.filter(|(_, parts)| !parts.is_empty()).collect())
}

fn show(entry: &Entry, source: &Source, run: &Run, working: Option<&str>) {
    out!("{}", paint(Tone::Strong, heading(entry)));
    out!("Input:  {source}  {}", paint(Tone::Faint, format!("({})", duration(run.parsed.time))));
    for solved in &run.parts {
        show_part(solved);
    }
    match working {
        Some("") => terminal::remark("this puzzle has no `explain`"),
        Some(working) => out!("\n{}", working.trim_end()),
        None => {}
    }
}

fn show_part(solved: &Solved) {
    let part = solved.part;
    let time = paint(Tone::Faint, format!("({})", duration(solved.time)));
    let verdict = match (solved.matches(), &solved.expected) {
        (Some(true), _) => paint(Tone::Good, "  ✓ as expected"),
        (Some(false), Some(Saved::Answer(expected))) if expected.contains('\n') => {
            format!("  {}\n{}\nbut got", paint(Tone::Bad, "✗ expected"), indent(&safe(expected), 2))
        }
        (Some(false), Some(expected)) => {
            paint(Tone::Bad, format!("  ✗ expected {}", safe(&expected.to_string())))
        }
        _ => String::new(),
    };
    match &solved.outcome {
        Outcome::Answer(board) if board.contains('\n') => {
            out!("Part {part}: {time}{verdict}");
            out!("{board}");
        }
        Outcome::Answer(answer) => {
            out!("Part {part}: {}  {time}{verdict}", paint(Tone::Strong, answer));
        }
        outcome @ (Outcome::NoAnswer(_) | Outcome::Panicked(_)) => {
            terminal::error(format_args!("part {part}: {outcome}{verdict}"));
        }
        outcome => out!("Part {part}: {}{verdict}", paint(Tone::Faint, outcome)),
    }
}

fn show_quietly(source: &Source, run: &Run, args: &Args) {
    if args.input.is_none() && args.text.is_none() && !args.example {
        terminal::remark(format_args!("the input is {source}"));
    }
    for solved @ Solved { part, outcome, .. } in &run.parts {
        match outcome {
            Outcome::Answer(answer) => out!("{answer}"),
            Outcome::Unsolved => terminal::remark(format_args!("part {part} is {outcome}")),
            Outcome::NoSuchPart => {}
            _ => terminal::error(format_args!("part {part}: {outcome}")),
        }
        if let (Some(false), Some(expected)) = (solved.matches(), &solved.expected) {
            terminal::error(format_args!("part {part}: expected {}", safe(&expected.to_string())));
        }
    }
}
