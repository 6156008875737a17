//! `advent crosscheck --by-hand`: the user is the program, and answers on standard input.

use std::io;
use std::time::Instant;

use anyhow::{Context, Result};
use common::text::counted;
use common::{Entry, Part};
use judge::by_hand::{ByHand, Mark};
use judge::{Case, Secrets, Verdict};
use store::Inputs;

use super::keep;
use super::report::{WORKING_IS_LEFT_OUT, beside};
use crate::commands::{DayId, hint};
use crate::guard::guard;
use crate::select::heading;
use crate::terminal::{Progress, Tone, paint};
use crate::{Options, Status};

/// A longer input would scroll out of sight, so it is only saved.
const SHOWN_BYTES: usize = 2000;

/// What the user says to a question.
enum Reply {
    Answer(String),
    Skip,
    Quit,
}

pub fn run(
    entry: &'static Entry,
    part: Part,
    secrets: Secrets,
    seed: u64,
    options: &Options,
) -> Result<Status> {
    options.ensure_unlocked(entry, part, "that")?;
    let start = Instant::now();
    let clock = Box::new(move || start.elapsed());
    let mut check = choosing(|| ByHand::new(entry, part, secrets, seed, clock))??;
    let folder = options.inputs()?;

    out!("{}", paint(Tone::Strong, format_args!("{}, part {part}", heading(entry))));
    out!("Try your method on each input, and type what it gives, or `skip` or `quit`.");
    while let Some((number, case)) = check.question() {
        let origin = if check.has_fault() { ", which is smaller" } else { "" };
        out!("\n{}", paint(Tone::Strong, format_args!("Input {number}{origin}:")));
        show(entry, case, folder.as_ref());
        match ask(&check, part)? {
            Reply::Answer(answer) => {
                if let Some(mark) = choosing(|| check.answer(&answer))? {
                    tell(&mark, options);
                }
            }
            Reply::Skip => choosing(|| check.skip())?,
            Reply::Quit => break,
        }
    }
    out!("\n{}", check.summary());
    if let Some(pointer) =
        hint::pointer(DayId::of(entry), part, options).filter(|_| check.has_fault())
    {
        out!("{pointer}");
    }
    Ok(Status::fine_if(check.agrees()))
}

/// Takes a step that has to find the next question.
fn choosing<T>(step: impl FnOnce() -> T) -> Result<T> {
    let _progress = Progress::start("choosing an input");
    guard(|| Ok(step()))
}

/// Prints an input with no indent, so that it can be copied, and saves one that is not small.
fn show(entry: &Entry, case: &Case, folder: Option<&Inputs>) {
    let folder = || folder.filter(|all| all.protect().is_ok());
    let saved = (!case.is_small()).then(|| keep::save(entry, case, folder())).flatten();
    if case.text.len() <= SHOWN_BYTES || saved.is_none() {
        out!("\n{}", case.text);
    }
    if let Some(file) = saved {
        out!("It has {}, and is saved as {}.", counted(case.lines(), "line"), file.display());
    }
}

/// Asks until there is a reply. The end of standard input is taken for `quit`.
fn ask(check: &ByHand, part: Part) -> Result<Reply> {
    out!("What does your method give for part {part}?");
    while let Some(mut answer) = read_line()? {
        match answer.trim().to_lowercase().as_str() {
            "" => out!("Type an answer, or `skip` or `quit`."),
            "skip" => return Ok(Reply::Skip),
            "quit" => break,
            _ if check.goes_on(&answer) => {
                out!("Go on with the other rows, and end with an empty line.");
                while let Some(row) = read_line()?.filter(|row| !row.is_empty()) {
                    answer.extend(["\n", &row]);
                }
                return Ok(Reply::Answer(answer));
            }
            _ => return Ok(Reply::Answer(answer)),
        }
    }
    Ok(Reply::Quit)
}

fn read_line() -> Result<Option<String>> {
    io::stdin().lines().next().transpose().context("cannot read the answer")
}

fn tell(Mark { verdict, expected, hints, working }: &Mark, options: &Options) {
    if *verdict == Verdict::Right {
        return out!("{}.", paint(Tone::Good, verdict));
    }
    out!("{}.", paint(Tone::Bad, verdict));
    beside("expected:", expected);
    for hint in hints {
        out!("{hint}");
    }
    if options.no_spoilers {
        out!("{WORKING_IS_LEFT_OUT}");
    } else {
        out!("\n{}", working.trim_end());
    }
}
