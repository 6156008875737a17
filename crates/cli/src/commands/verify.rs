//! `advent verify`: every saved input against its saved answers.

use anyhow::{Context, Result};
use common::text::counted;
use common::{Event, Part};
use store::StoredDay;

use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::solve::{Outcome, Run, Solved};
use crate::terminal::{self, Progress, Tone, abridge, indent, paint, safe};
use crate::{Options, Status, json, select};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: every day that has inputs]
    day: Option<String>,
    /// Print a JSON object for each input
    #[arg(long)]
    json: bool,
}

/// What came of one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Passed,
    Failed,
    /// It has no saved answers.
    Unsaved,
    /// No part that it has an answer for is solved yet.
    Unsolved,
    /// Its day is not in the calendar.
    NoPuzzle,
}

impl Verdict {
    fn of(run: &Result<Run, BadInput>) -> Self {
        let Ok(Run { parts, .. }) = run else { return Self::Failed };
        let any = |test: fn(&Solved) -> bool| parts.iter().any(test);
        if any(is_failure) {
            Self::Failed
        } else if any(|solved| solved.matches() == Some(true)) {
            Self::Passed
        } else if any(|solved| solved.expected.is_some()) || !any(is_unsaved) {
            Self::Unsolved
        } else {
            Self::Unsaved
        }
    }

    /// The word for it, in the report and in JSON, and its tone.
    fn word(self) -> (&'static str, Tone) {
        match self {
            Self::Passed => ("passed", Tone::Good),
            Self::Failed => ("failed", Tone::Bad),
            Self::Unsaved => ("unsaved", Tone::Warning),
            Self::Unsolved => ("unsolved", Tone::Warning),
            Self::NoPuzzle => ("no-puzzle", Tone::Warning),
        }
    }

    fn label(self) -> String {
        let (word, tone) = self.word();
        paint(tone, format_args!("{word:9}"))
    }
}

fn is_failure(solved: &Solved) -> bool {
    solved.matches() == Some(false) || matches!(solved.outcome, Outcome::Panicked(_))
}

fn is_unsaved(solved: &Solved) -> bool {
    solved.expected.is_none() && !matches!(solved.outcome, Outcome::Unsolved | Outcome::NoSuchPart)
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let only = args.day.as_deref().map(|day| options.puzzle(day)).transpose()?;
    let inputs = options.inputs()?.context("there is no inputs folder here; use --inputs DIR")?;
    let is_wanted = |stored: &StoredDay| match only {
        Some(entry) => (entry.event, entry.day) == (stored.event, stored.day),
        None => options.event.is_none_or(|event| event == stored.event),
    };

    let progress = Progress::start("verifying");
    let (mut verdicts, mut unsaved_answers) = (Vec::new(), 0);
    for StoredDay { event, day, files } in inputs.days()?.into_iter().filter(is_wanted) {
        for source in files.into_iter().map(Source::File) {
            progress.update(format_args!("verifying {source}"));
            let Some(entry) = select::find(event, day) else {
                verdicts.push(no_puzzle(event, day, &source, args.json));
                continue;
            };
            let run = Run::new(entry, &source, &Part::BOTH);
            let verdict = Verdict::of(&run);
            verdicts.push(verdict);
            unsaved_answers +=
                run.iter().flat_map(|run| &run.parts).filter(|it| is_unsaved(it)).count();
            if args.json {
                let mut object = json::run(entry, &source, &run);
                object["status"] = verdict.word().0.into();
                json::print(&object);
            } else {
                show(verdict, &source, &run);
            }
        }
    }
    drop(progress);

    let summary = summary(&verdicts, unsaved_answers);
    if args.json {
        note!("{summary}");
    } else {
        out!("{summary}");
    }
    let [passed, failed] = [Verdict::Passed, Verdict::Failed].map(|it| verdicts.contains(&it));
    if !passed && !failed {
        let root = inputs.root().display();
        terminal::error(format_args!(
            "nothing to verify in {root}; `advent save DAY` records answers"
        ));
    }
    Ok(Status::fine_if(passed && !failed))
}

fn no_puzzle(event: Event, day: u8, source: &Source, as_json: bool) -> Verdict {
    let verdict = Verdict::NoPuzzle;
    if as_json {
        let mut object = json::day(event, day);
        object["input"] = source.to_string().into();
        object["status"] = verdict.word().0.into();
        json::print(&object);
    } else {
        out!("{} {source}", verdict.label());
    }
    verdict
}

fn show(verdict: Verdict, source: &Source, run: &Result<Run, BadInput>) {
    out!("{} {source}", verdict.label());
    match run {
        Ok(run) => {
            for solved in &run.parts {
                if is_failure(solved) {
                    out!("{}", indent(&difference(solved), 10));
                } else if verdict == Verdict::Passed && solved.outcome == Outcome::Unsolved {
                    out!("{:10}part {} is {}", "", solved.part, solved.outcome);
                }
            }
        }
        Err(bad) => out!("{}", indent(&bad.describe(source), 10)),
    }
}

/// Expected beside actual. Of two boards, the first row in which they differ.
fn difference(Solved { part, outcome, expected, .. }: &Solved) -> String {
    let actual = safe(&outcome.to_string());
    let Some(expected) = expected else { return format!("part {part}: {actual}") };
    let expected = safe(&expected.to_string());
    if matches!(outcome, Outcome::Answer(_)) && (expected.contains('\n') || actual.contains('\n')) {
        let row = expected.split('\n').zip(actual.split('\n')).take_while(|(a, b)| a == b).count();
        let [expected, actual] = [expected, actual].map(|board| {
            board.split('\n').nth(row).map_or("(no such row)".into(), |it| abridge(it, 200))
        });
        return format!(
            "part {part}, row {}:\n  expected {expected}\n  actual   {actual}",
            row + 1
        );
    }
    format!("part {part}: expected {}, actual {actual}", abridge(&expected, 200))
}

fn summary(verdicts: &[Verdict], unsaved_answers: usize) -> String {
    let count = |verdict| verdicts.iter().filter(|&&other| other == verdict).count();
    let mut totals = vec![
        format!("{} passed", count(Verdict::Passed)),
        format!("{} failed", count(Verdict::Failed)),
    ];
    for (verdict, what) in [
        (Verdict::Unsaved, "with no saved answers"),
        (Verdict::Unsolved, "not solved yet"),
        (Verdict::NoPuzzle, "for days with no puzzle"),
    ] {
        totals.extend((count(verdict) > 0).then(|| format!("{} {what}", count(verdict))));
    }
    let unsaved = (unsaved_answers > 0)
        .then(|| format!("; {} unsaved, so not checked", counted(unsaved_answers, "answer")));
    format!(
        "{}: {}{}",
        counted(verdicts.len(), "input"),
        totals.join(", "),
        unsaved.unwrap_or_default()
    )
}
