//! `advent day`: solves one puzzle.

mod picture;
mod plan;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use common::{Entry, Part};

use super::{DayId, hint};
use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::select::{self, heading, whose};
use crate::solve::{Outcome, Parsed, Run, Solved, guard};
use crate::terminal::{self, Progress, Tone, duration, indent, paint};
use crate::{Options, Status, json, script};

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
    #[arg(long, short, conflicts_with_all = ["json", "explain", "explain_all"])]
    quiet: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Show the working
    #[arg(long)]
    explain: bool,
    /// Show the working with nothing left out, however long
    #[arg(long)]
    explain_all: bool,
    /// Draw the solved puzzle
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Let --picture replace a file
    #[arg(long, requires = "picture")]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.puzzle(&args.day)?;
    script::show_output(script::Showing::Every);
    let mut fine = true;
    let plan = plan::plan(entry, args, options)?;
    if let (true, Some(part)) = (plan.is_empty(), args.part) {
        terminal::remark(format_args!("no example has an answer for part {part}, so none was run"));
    }
    let last_part = plan.iter().filter_map(|(_, parts)| parts.last().copied()).max();
    let mut picture = args.picture.as_deref();
    let mut wrong = None;
    for (source, parts) in plan {
        let run = solve(entry, &source, &parts, args, options);
        fine &= run.as_ref().is_ok_and(Run::is_fine);
        let solved = run.iter().flat_map(|run| &run.parts);
        wrong = wrong.or(solved.filter(|it| it.matches() == Some(false)).map(|it| it.part).min());
        let explained = run.as_ref().ok().filter(|_| args.explain || args.explain_all);
        let working =
            explained.map(|run| explain(entry, run, args.explain_all, options)).transpose()?;
        match (&run, working) {
            (_, working) if args.json => {
                let mut object = json::run(entry, &source, &run);
                if let Some(working) = working {
                    object["explanation"] = working.into();
                }
                json::print(&object);
            }
            (Err(bad), _) => bad.report(&source),
            (_, Some(working)) if !working.is_empty() => out!("\n{}", working.trim_end()),
            _ => {}
        }
        if let (Ok(run), Some(path)) =
            (&run, picture.take_if(|_| parts.last() == last_part.as_ref()))
        {
            picture::save(entry, &*run.parsed.solver, &parts, path, args.force, options)?;
        }
    }
    if let Some(part) = wrong.filter(|_| select::is_users(entry)) {
        hint::pointer(DayId::of(entry), part, options).into_iter().for_each(terminal::remark);
    }
    Ok(Status::fine_if(fine))
}

/// Solves the parts, and shows each as soon as it is known.
fn solve(
    entry: &Entry,
    source: &Source,
    parts: &[Part],
    args: &Args,
    options: &Options,
) -> Result<Run, BadInput> {
    let typing = matches!(source, Source::Stdin);
    let _progress = (!typing).then(|| Progress::start(format_args!("solving {source}")));
    let parsed = Parsed::load(entry, source, options)?;
    let expected = parsed.expected(source)?;
    let show: fn(&Solved) = if args.json {
        |_| {}
    } else if args.quiet {
        introduce_quietly(entry, source, args, options);
        show_quietly
    } else {
        let solution = paint(Tone::Faint, format_args!("({})", whose(entry)));
        out!("{}  {solution}", paint(Tone::Strong, heading(entry)));
        out!("Input:  {source}{}", aside(parsed.time));
        show_part
    };
    let solved = parts.iter().map(|&part| parsed.solve(part, expected[part.index()].clone()));
    Ok(Run { parts: solved.inspect(show).collect(), parsed })
}

/// The working. A part that was refused has none, since explaining it would do its work again.
fn explain(entry: &Entry, run: &Run, in_full: bool, options: &Options) -> Result<String> {
    let is_refused =
        |it: &&Solved| matches!(it.outcome, Outcome::NoAnswer(_) | Outcome::Panicked(_));
    let parts: Vec<_> = run.parts.iter().filter(|it| !is_refused(it)).map(|it| it.part).collect();
    if parts.is_empty() {
        return Ok(String::new());
    }
    let (solver, _progress) = (&run.parsed.solver, Progress::start("explaining"));
    let working =
        guard(|| Ok(if in_full { solver.explain_all(&parts) } else { solver.explain(&parts) }))?;
    if working.is_empty() {
        terminal::remark(format_args!(
            "{} has no `explain`{}",
            whose(entry),
            try_ours(entry, options)
        ));
    }
    Ok(working)
}

/// Suggests our solution, if the day has one and this is another.
fn try_ours(entry: &Entry, options: &Options) -> &'static str {
    let has_other =
        select::is_users(entry) && options.solutions.facts(entry.event, entry.day).is_some();
    if has_other { "; try --solution builtin" } else { "" }
}

/// A time in brackets. The user's program is timed as a whole, so its other steps take none.
fn aside(time: Duration) -> String {
    let shown = paint(Tone::Faint, format_args!("({})", duration(time)));
    if time.is_zero() { String::new() } else { format!("  {shown}") }
}

fn show_part(solved: &Solved) {
    let part = solved.part;
    let time = aside(solved.time);
    let verdict = match (solved.matches(), solved.shown_expected()) {
        (Some(true), _) => paint(Tone::Good, "  ✓ as expected"),
        (Some(false), Some(expected)) if expected.contains('\n') => {
            format!("  {}\n{}\nbut got", paint(Tone::Bad, "✗ expected"), indent(&expected, 2))
        }
        (Some(false), Some(expected)) => paint(Tone::Bad, format!("  ✗ expected {expected}")),
        _ => String::new(),
    };
    let rejected = solved.rejected.as_ref().map(|why| paint(Tone::Bad, format!("  ✗ {why}")));
    let verdict = rejected.unwrap_or_default() + &verdict;
    match &solved.outcome {
        _ if solved.is_hidden() => {
            out!("Part {part}: {}{time}{verdict}", paint(Tone::Faint, solved.shown()));
        }
        Outcome::Answer(board) if board.contains('\n') => {
            out!("Part {part}: {}{verdict}", time.trim_start());
            out!("{board}");
        }
        Outcome::Answer(answer) => {
            out!("Part {part}: {}{time}{verdict}", paint(Tone::Strong, answer));
        }
        outcome @ (Outcome::NoAnswer(_) | Outcome::Panicked(_)) => {
            terminal::error(format_args!("part {part}: {outcome}{verdict}"));
        }
        outcome => out!("Part {part}: {}{verdict}", paint(Tone::Faint, outcome)),
    }
}

/// Says what `--quiet` has chosen unasked.
fn introduce_quietly(entry: &Entry, source: &Source, args: &Args, options: &Options) {
    if select::is_users(entry) && options.solution.is_none() {
        terminal::remark(format_args!("this is {}", whose(entry)));
    }
    let is_ours = matches!(source, Source::Example(example, _) if example.is_ours());
    if is_ours || (args.input.is_none() && args.text.is_none() && !args.example) {
        terminal::remark(format_args!("the input is {source}"));
    }
}

fn show_quietly(solved @ Solved { part, outcome, .. }: &Solved) {
    match outcome {
        _ if solved.is_hidden() => {
            terminal::remark(format_args!("part {part}: {}", solved.shown()));
        }
        Outcome::Answer(answer) => out!("{answer}"),
        Outcome::Unsolved => terminal::remark(format_args!("part {part} is {outcome}")),
        Outcome::NoSuchPart => {}
        _ => terminal::error(format_args!("part {part}: {outcome}")),
    }
    if let (Some(false), Some(expected)) = (solved.matches(), solved.shown_expected()) {
        terminal::error(format_args!("part {part}: expected {expected}"));
    }
    if let Some(why) = &solved.rejected {
        terminal::error(format_args!("part {part}: {why}"));
    }
}
