//! `advent verify`: every saved input against its saved answers.

use anyhow::{Context, Result};
use common::text::counted;
use common::{Entry, Event, Part};
use store::{Fault, StoredDay, Stray, Survey};

use super::strays::{self, one_line};
use crate::diagnosis::BadInput;
use crate::input::Source;
use crate::solve::{Outcome, Run, Solved};
use crate::terminal::{self, Progress, Tone, abridge, indent, paint};
use crate::{Options, Status, json, select};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: every day that has inputs]
    pub day: Option<String>,
    /// Print a JSON object for each input
    #[arg(long)]
    pub json: bool,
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
    solved.matches() == Some(false)
        || solved.builtin.is_some()
        || matches!(solved.outcome, Outcome::Panicked(_))
}

fn is_unsaved(solved: &Solved) -> bool {
    solved.expected.is_none() && !matches!(solved.outcome, Outcome::Unsolved | Outcome::NoSuchPart)
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let only = args.day.as_deref().map(|day| options.puzzle(day)).transpose()?;
    let inputs = options.inputs()?.context("there is no inputs folder here; use --inputs DIR")?;
    let (event, day) = (only.map(|it| it.event).or(options.event), only.map(|it| it.day));
    let is_wanted = |stored: &StoredDay| {
        event.is_none_or(|it| it == stored.event) && day.is_none_or(|it| it == stored.day)
    };
    let Survey { days, mut strays, .. } = inputs.survey();
    let has_inputs = |event, day| days.iter().any(|it| (it.event, it.day) == (event, day));
    let puzzles =
        only.map_or_else(|| options.puzzles_where(has_inputs), |entry| Ok(vec![entry]))?;
    strays.retain(|stray| strays::concerns(stray, event, day));

    let progress = Progress::start("verifying");
    let (mut verdicts, mut unsaved_answers) = (Vec::new(), 0);
    for StoredDay { event, day, files } in days.into_iter().filter(is_wanted) {
        let entry = puzzles.iter().copied().find(|it| (it.event, it.day) == (event, day));
        // The day has no solution of the wanted name, or one that does not compile.
        let is_known = options.solution.is_some() || !options.solutions.of(event, day).is_empty();
        if entry.is_none() && is_known {
            continue;
        }
        for source in files.into_iter().map(Source::File) {
            progress.update(format_args!("verifying {}", one_line(&source)));
            let Some(entry) = entry else {
                verdicts.push(no_puzzle(event, day, &source, args.json));
                continue;
            };
            let run = Run::new(entry, &source, &Part::BOTH, options);
            let verdict = Verdict::of(&run);
            verdicts.push(verdict);
            unsaved_answers +=
                run.iter().flat_map(|run| &run.parts).filter(|it| is_unsaved(it)).count();
            if args.json {
                let mut object = json::run(entry, &source, &run);
                object["status"] = verdict.word().0.into();
                json::print(&object);
            } else {
                show(verdict, entry, &source, &run);
            }
        }
    }
    drop(progress);

    show_strays(&strays, args.json);
    let summary = summary(&verdicts, unsaved_answers, strays.len());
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
    let saw_all = !strays.iter().any(|stray| matches!(stray.fault, Fault::Unreadable(_)));
    Ok(Status::fine_if(passed && !failed && saw_all))
}

fn show_strays(strays: &[Stray], as_json: bool) {
    for stray in strays {
        if as_json {
            terminal::remark(format_args!("not checked: {}", strays::describe(stray)));
        } else {
            out!("{} {}", paint(Tone::Warning, "unchecked"), strays::describe(stray));
        }
    }
    strays::advice(strays).into_iter().for_each(terminal::remark);
}

fn no_puzzle(event: Event, day: u8, source: &Source, as_json: bool) -> Verdict {
    let verdict = Verdict::NoPuzzle;
    if as_json {
        let mut object = json::day(event, day);
        object["input"] = source.to_string().into();
        object["status"] = verdict.word().0.into();
        json::print(&object);
    } else {
        out!("{} {}", verdict.label(), one_line(source));
    }
    verdict
}

fn show(verdict: Verdict, entry: &Entry, source: &Source, run: &Result<Run, BadInput>) {
    out!("{} {}{}", verdict.label(), one_line(source), select::aside(entry));
    match run {
        Ok(run) => {
            for solved in &run.parts {
                if is_failure(solved) {
                    out!("{}", indent(&difference(solved), 10));
                } else if verdict == Verdict::Passed && solved.outcome == Outcome::Unsolved {
                    out!("{:10}part {} is {}", "", solved.part, solved.outcome);
                } else if solved.is_too_slow {
                    out!("{:10}part {} was not checked: {}", "", solved.part, solved.outcome);
                }
            }
        }
        Err(bad) => {
            let description = bad.describe(source).replace(&source.to_string(), &one_line(source));
            out!("{}", indent(&description, 10));
        }
    }
}

/// Expected beside actual. Of two boards, the first row in which they differ.
fn difference(solved @ Solved { part, outcome, .. }: &Solved) -> String {
    let actual = solved.shown();
    let Some(expected) = solved.shown_expected() else {
        return format!("part {part}: {}", solved.describe());
    };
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

fn summary(verdicts: &[Verdict], unsaved_answers: usize, strays: usize) -> String {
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
    let strays = (strays > 0).then(|| format!("; {} not checked", counted(strays, "other path")));
    format!(
        "{}: {}{}{}",
        counted(verdicts.len(), "input"),
        totals.join(", "),
        unsaved.unwrap_or_default(),
        strays.unwrap_or_default()
    )
}
