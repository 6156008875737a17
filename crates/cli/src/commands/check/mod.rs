//! `advent check`: judges an answer offline, without ever showing the right one.

mod input;
mod own;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::{Answer, Entry, Part};
use judge::{Guess, Verdict};
use serde_json::Value;

pub use self::input::input_near;
use super::december::{DayFolder, DayId};
use super::hint;
use crate::guard::guard;
use crate::input::Source;
use crate::select::{Usage, heading};
use crate::solve::Parsed;
use crate::terminal::{self, Progress, Tone, abridge, paint, safe};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// The part that the answer is for
    #[arg(value_name = "1|2")]
    part: Part,
    /// Your answer [default: what your solution gives]
    #[arg(allow_hyphen_values = true)]
    pub answer: Option<String>,
    /// The input that it is for, or - for standard input [default: your input.txt]
    #[arg(long, short, value_name = "FILE", group = "source")]
    input: Option<PathBuf>,
    /// The input itself
    #[arg(long, short, group = "source", allow_hyphen_values = true)]
    text: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    /// The input that a flag names or gives.
    fn source(&self) -> Option<Source> {
        self.input.as_deref().map(Source::from_flag).or(self.text.clone().map(Source::Text))
    }
}

/// A verdict, and what it is about.
struct Judgement {
    heading: String,
    /// The JSON keys that name the day and the input.
    keys: Value,
    /// The input, in words.
    input: String,
    /// The answer that was judged.
    answer: String,
    verdict: Verdict,
    hints: Vec<String>,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let is_blank = args.answer.as_ref().is_some_and(|it| it.trim().is_empty());
    ensure!(!is_blank, Usage("the answer is empty".to_owned()));
    options.check_year(&args.day)?;
    let id = DayId::find(&args.day, options)?;
    let is_built_in = options.solutions.facts(id.event, id.day).is_some();
    let Judgement { heading, mut keys, input, answer, verdict, hints } =
        if is_built_in || (options.solution.is_some() && args.answer.is_some()) {
            by_solving(args, options)?
        } else {
            by_the_site(args, id, options)?
        };
    let sentence = paint(if verdict == Verdict::Right { Tone::Good } else { Tone::Bad }, verdict);
    if args.json {
        if args.answer.is_none() {
            keys["answer"] = answer.into();
        }
        keys["verdict"] = verdict.name().into();
        keys["hints"] = hints.into();
        json::print(&keys);
    } else {
        out!("{}", paint(Tone::Strong, safe(&heading)));
        if args.answer.is_none() {
            out!("Your solution gives {}.", abridge(&safe(&answer), 200));
        }
        out!("{sentence} for {}.", safe(&input));
        for hint in hints {
            out!("{hint}");
        }
        if let Some(pointer) =
            hint::pointer(id, args.part, options).filter(|_| verdict != Verdict::Right)
        {
            out!("{pointer}");
        }
    }
    Ok(Status::fine_if(verdict == Verdict::Right))
}

fn by_solving(args: &Args, options: &Options) -> Result<Judgement> {
    let entry = match args.answer {
        Some(_) => options.reference(&args.day)?,
        None => options.builtin(&args.day, "right answer")?,
    };
    let source = args.source().map_or_else(|| input::choose(entry, options), Ok)?;
    let parsed = Parsed::load(entry, &source, options).map_err(|bad| bad.into_error(&source))?;
    if args.source().is_none() {
        parsed.ensure_whole(&source, options)?;
    }
    let answer = own::answer(args, &source, parsed.text.as_str(), options)?;
    let _progress = Progress::start("checking");
    let is_example = parsed.is_example();
    if let Some(doubt) = guard(|| Ok(parsed.doubt(options.no_spoilers)))? {
        terminal::remark(format_args!("{source} {doubt}"));
    }

    let guess = Guess::about(&parsed, args.part, &answer);
    let verdict = guard(|| guess.verdict())
        .with_context(|| format!("part {} has no answer for {source}", args.part))?;
    if (args.part, verdict) == (Part::One, Verdict::Right) {
        unlock_part_two(&parsed, args, options)?;
    }
    let mut keys = json::input(entry, &source);
    keys["title"] = entry.title.into();
    Ok(Judgement {
        heading: heading(entry),
        keys,
        input: format!("{source}{}", if is_example { ", which is an example" } else { "" }),
        verdict,
        hints: guard(|| Ok(guess.hints()))?,
        answer,
    })
}

/// Under `--no-spoilers`, saves the user's answer to part one of their own input, as the proof
/// that they have solved it.
fn unlock_part_two(parsed: &Parsed, args: &Args, options: &Options) -> Result<()> {
    let Entry { event, day, .. } = parsed.entry;
    if options.is_locked(event, day, Part::Two)
        && !parsed.constants.are_altered
        && let Ok(folder) = DayFolder::find(&args.day, options)
        && folder.inputs.is_own_input(event, day, parsed.text.as_str())
        && let Some(answer) = guard(|| parsed.input.solve(Part::One))?.text()
    {
        folder.save_answer(Part::One, &answer);
    }
    Ok(())
}

/// For a day that is not built in: compares the answer with one that the site has accepted.
fn by_the_site(args: &Args, id: DayId, options: &Options) -> Result<Judgement> {
    let folder = DayFolder::find(&args.day, options)?;
    let is_own = |source: Source| {
        source.read().is_ok_and(|text| folder.inputs.is_own_input(id.event, id.day, &text))
    };
    let accepted = folder.accepted(args.part)?.filter(|_| args.source().is_none_or(is_own));
    let Some(accepted) = accepted else {
        bail!(Usage(format!(
            "{id} has no built-in solution, and no answer to part {} that the site accepted is \
             stored for this input; `{}` fetches those that you have earned",
            args.part,
            id.command("read", "--refresh")
        )));
    };
    let right = Answer::from_text(accepted);
    let stored = Source::File(folder.input());
    let text = if args.answer.is_none() { stored.read()? } else { String::new() };
    let answer = own::answer(args, &stored, &text, options)?;
    let input = folder.input().display().to_string();
    let mut keys = json::day(id.event, id.day);
    keys["input"] = input.as_str().into();
    keys["title"] = folder.title().into();
    Ok(Judgement {
        heading: folder.heading(),
        keys,
        input: format!("{input}, going by what the site accepted"),
        verdict: Verdict::of(&answer, &right),
        answer,
        hints: Vec::new(),
    })
}

/// A sentence for each known slip that gives this wrong answer on the input in a file. There are
/// none if the file cannot be read. Nothing is printed.
pub fn hints(
    entry: &Entry,
    input: &Path,
    part: Part,
    answer: &str,
    options: &Options,
) -> Vec<String> {
    let source = Source::File(input.to_owned());
    let text = source.read().ok();
    let parsed = text.and_then(|text| Parsed::quietly(entry, &source, &text, options).ok());
    parsed
        .and_then(|it| guard(|| Ok(Guess::about(&it, part, answer).hints())).ok())
        .unwrap_or_default()
}
