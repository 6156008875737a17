//! `advent save`: records today's answers beside an input.

use std::path::PathBuf;

use anyhow::{Result, bail};
use common::Part;
use store::{Saved, SavedAnswers, answers_path};

use crate::input::Source;
use crate::select::Usage;
use crate::solve::{Outcome, Run, Solved};
use crate::terminal::{self, Progress, abridge, safe};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// The input [default: input.txt, else sample.txt]
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Replace saved answers that differ
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.puzzle(&args.day)?;
    let source = Source::choose(entry, args.input.as_deref(), options)?;
    let Source::File(path) = &source else {
        return Err(Usage("answers are saved beside an input file; use --input FILE".into()).into());
    };
    let progress = Progress::start(format_args!("solving {source}"));
    let run = Run::new(entry, &source, &Part::BOTH).map_err(|bad| bad.into_error(&source))?;
    drop(progress);

    let file = answers_path(path);
    let mut saved = SavedAnswers::load(path)?;
    let (mut fine, mut answers, mut changed) = (true, Vec::new(), false);
    for solved @ Solved { part, outcome, expected, .. } in &run.parts {
        match (outcome, expected) {
            (Outcome::Answer(new), Some(old)) if solved.matches() == Some(false) && !args.force => {
                let [old, new] = [&old.to_string(), new].map(|text| abridge(&safe(text), 60));
                bail!(
                    "{} has {old} for part {part}, and today's answer is {new}; nothing was saved \
                     (--force replaces it)",
                    file.display()
                );
            }
            (Outcome::Answer(answer), _) => {
                changed |= solved.matches() != Some(true);
                saved.set(*part, Saved::Answer(answer.clone()));
                answers.push(format!("Part {part}: {}", abridge(answer, 60)));
            }
            (Outcome::NoSuchPart, _) | (Outcome::NoAnswer(_), Some(Saved::NoAnswer)) => {}
            (Outcome::Unsolved, _) => terminal::remark(format_args!("part {part} is {outcome}")),
            (Outcome::NoAnswer(_) | Outcome::Panicked(_), _) => {
                fine = false;
                terminal::error(format_args!("part {part} was not saved: {outcome}"));
            }
        }
    }
    if answers.is_empty() {
        bail!("there is no answer to save");
    }
    if changed {
        saved.write(path)?;
    }
    out!("{}", answers.join("\n"));
    out!("{} {}", if changed { "Saved in" } else { "Already saved in" }, file.display());
    Ok(Status::fine_if(fine))
}
