//! `advent save`: records today's answers beside an input, or beside a whole year's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::text::counted;
use common::{Entry, Part};
use store::{Inputs, SAMPLE_INPUT, Saved, SavedAnswers, answers_path};

use super::december;
use super::strays::{self, one_line};
use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::script::PROGRAM;
use crate::select::{self, Usage};
use crate::solve::{Outcome, Parsed, Solved};
use crate::terminal::{self, Progress, abridge, safe};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: every input of yours, or of one event]
    day: Option<String>,
    /// The input [default: input.txt, else sample.txt]
    #[arg(long, short, value_name = "FILE", requires = "day")]
    input: Option<PathBuf>,
    /// Replace saved answers that differ
    #[arg(long)]
    force: bool,
}

/// Whether an input's answers may be shown. Any but a sample may be one that has stars to earn.
fn may_show(input: &Path, options: &Options) -> bool {
    options.spoilers || (input.ends_with(SAMPLE_INPUT) && !options.no_spoilers)
}

/// What came of saving one input's answers.
struct Record {
    /// A line for each part that has an answer.
    answers: Vec<String>,
    /// Whether the answer file was written.
    changed: bool,
    /// Whether no part failed.
    fine: bool,
}

impl Record {
    fn place(&self, input: &Path) -> String {
        let verb = if self.changed { "Saved in" } else { "Already saved in" };
        format!("{verb} {}", one_line(answers_path(input).display()))
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let Some(day) = &args.day else { return save_all(args, options) };
    let entry = options.puzzle(day)?;
    let Source::File(path) = Source::choose(entry, args.input.as_deref(), options)? else {
        return Err(Usage("answers are saved beside an input file; use --input FILE".into()).into());
    };
    let record = save(entry, &path, args, &december::inputs(options), options)?;
    ensure!(!record.answers.is_empty(), "there is no answer to save");
    out!("{}\n{}", record.answers.join("\n"), record.place(&path));
    if !may_show(&path, options) {
        note!("--spoilers shows the answers.");
    }
    Ok(Status::fine_if(record.fine))
}

/// Saves the answers to every input but the samples, and carries on past failures.
fn save_all(args: &Args, options: &Options) -> Result<Status> {
    options.check_event()?;
    let inputs = options.inputs()?.context("there is no inputs folder here; use --inputs DIR")?;
    let survey = inputs.survey();
    // An example's answers come from the puzzle, and never from the program that it is to test.
    let is_program = options.solution.as_deref() == Some(PROGRAM);
    let is_own =
        |path: &PathBuf| !(path.ends_with(SAMPLE_INPUT) || (is_program && store::is_example(path)));
    let puzzles = options.puzzles_where(|event, day| {
        survey
            .days
            .iter()
            .any(|it| (it.event, it.day) == (event, day) && it.files.iter().any(is_own))
    })?;
    let (mut seen, mut changed, mut failed) = (0, 0, 0);
    for stored in &survey.days {
        let entry = puzzles.iter().find(|it| (it.event, it.day) == (stored.event, stored.day));
        let Some(entry) = entry else { continue };
        for path in stored.files.iter().filter(|path| is_own(path)) {
            seen += 1;
            match save(entry, path, args, &inputs, options) {
                Ok(record) => {
                    changed += usize::from(record.changed);
                    failed += usize::from(!record.fine);
                    if !record.answers.is_empty() {
                        out!("{}  {}", record.place(path), record.answers.join("  "));
                    }
                }
                Err(error) => {
                    failed += 1;
                    terminal::error(format_args!("{error:#}"));
                }
            }
        }
    }
    for stray in survey.strays.iter().filter(|it| strays::concerns(it, options.event, None)) {
        terminal::remark(format_args!("not read: {}", strays::describe(stray)));
    }
    ensure!(
        seen > 0,
        "{} holds no input of yours; `advent import PATH` brings them",
        inputs.root().display()
    );
    out!("{}: {changed} newly saved, {failed} failed", counted(seen, "input"));
    Ok(Status::fine_if(failed == 0))
}

fn save(
    entry: &Entry,
    path: &Path,
    args: &Args,
    inputs: &Inputs,
    options: &Options,
) -> Result<Record> {
    let (name, file) = (one_line(path.display()), one_line(answers_path(path).display()));
    let before = SavedAnswers::load(path)?;
    let parts = solve(entry, path, options)?;
    if entry.solution != Entry::BUILTIN {
        note!("{name}: answers from {}", select::whose(entry));
    }
    // Solving can take minutes, in which the user or another command may have written answers.
    let mut saved = SavedAnswers::load(path)?;
    let changed_meanwhile =
        format!("{file} changed while {name} was being solved; nothing was saved");
    ensure!(saved.settings() == before.settings(), changed_meanwhile);

    let may_show = may_show(path, options);
    let short = |text: &dyn ToString| abridge(&safe(&text.to_string()), 60);
    let mut record = Record { answers: Vec::new(), changed: false, fine: true };
    for solved @ Solved { part, outcome, expected, .. } in &parts {
        if let Some(why) = fault(solved, may_show) {
            record.fine = false;
            terminal::error(format_args!("{name}: part {part} was not saved: {why}"));
            continue;
        }
        let Outcome::Answer(answer) = outcome else {
            if *outcome == Outcome::Unsolved {
                terminal::remark(format_args!("{name}: part {part} is {outcome}"));
            }
            continue;
        };
        let new = Saved::Answer(answer.clone());
        match saved.get(*part) {
            Some(old) if *old == new => {}
            old if old != before.get(*part) => bail!(changed_meanwhile),
            // An old answer that is not even expected is one that the site has rejected.
            Some(old) if expected.is_some() && !args.force => {
                let how = if may_show {
                    format!(
                        "has {} for part {part}, and today's answer is {}",
                        short(old),
                        short(&new)
                    )
                } else {
                    format!(
                        "has another answer for part {part} than today's (--spoilers shows both)"
                    )
                };
                bail!("{file} {how}; nothing was saved (--force replaces it)");
            }
            _ => {
                saved.set(*part, new);
                record.changed = true;
            }
        }
        let shown = if may_show { short(answer) } else { "(hidden)".to_owned() };
        record.answers.push(format!("Part {part}: {shown}"));
    }
    if record.changed {
        inputs.write_answers(path, &saved)?;
    }
    Ok(record)
}

/// Solves both parts of the input in a file, which must still hold that input afterwards.
fn solve(entry: &Entry, path: &Path, options: &Options) -> Result<[Solved; 2]> {
    let source = Source::File(path.to_owned());
    let _progress = Progress::start(format_args!("solving {source}"));
    let refuse = |bad: BadInput| bad.into_error(&source);
    let text = source.read().map_err(|error| refuse(BadInput::plain(&error)))?;
    let parsed = Parsed::from_text(entry, &source, &text, options).map_err(refuse)?;
    let expected = parsed.expected(&source).map_err(refuse)?;
    let parts = Part::BOTH.map(|part| parsed.solve_silently(part, expected[part.index()].clone()));

    // A pipe cannot be read twice.
    let is_pipe = path.exists() && !path.is_file();
    ensure!(
        is_pipe || source.read().is_ok_and(|now| now == text),
        "{} changed while it was being solved; nothing was saved",
        one_line(&source)
    );
    Ok(parts)
}

/// Why what came of a part is a failure, if it is one.
fn fault(solved: &Solved, may_show: bool) -> Option<String> {
    let short = |outcome: &Outcome| abridge(&safe(&outcome.to_string()), 200);
    Some(match (&solved.outcome, &solved.builtin, &solved.rejected) {
        (plain, Some(ours), _) if may_show => {
            format!("`plain` gives {}, but `builtin` gives {}", short(plain), short(ours))
        }
        (_, Some(_), _) => "`plain` and `builtin` differ".to_owned(),
        (_, _, Some(_)) if may_show => solved.describe(),
        (_, _, Some(_)) => "its answer has been rejected by the site".to_owned(),
        (Outcome::NoAnswer(_), ..) if solved.expected == Some(Saved::NoAnswer) => return None,
        (failure @ (Outcome::NoAnswer(_) | Outcome::Panicked(_)), ..) => failure.to_string(),
        _ => return None,
    })
}
