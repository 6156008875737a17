//! Telling the user what was found.

use common::Entry;
use common::text::{counted, join};
use judge::crosscheck::{Conclusion, Failure, Finding, Trial};
use program::Tokens;
use store::Inputs;

use super::args::Args;
use super::evidence::Record;
use crate::commands::{DayId, hint};
use crate::select::{heading, whose};
use crate::terminal::{self, Tone, abridge, indent, paint, safe};
use crate::{Options, json};

/// An input of more lines than this is not printed in full.
const SHOWN_LINES: usize = 40;

/// What stands in the place of the working under `--no-spoilers`.
pub const WORKING_IS_LEFT_OUT: &str =
    "The working is left out, since it shows the method; --spoilers adds it.";

pub struct Report<'a> {
    /// The solution that was checked, or else the one that the program was checked against.
    pub entry: &'static Entry,
    /// Whether it was a solution in Rust that was checked.
    pub is_own: bool,
    pub args: &'a Args,
    pub options: &'a Options,
    pub seed: u64,
    pub outcome: &'a Conclusion,
    pub tokens: &'a Tokens,
}

impl Report<'_> {
    pub fn print(&self, inputs: Option<&Inputs>) {
        let finding = &self.outcome.finding;
        let record = match finding {
            Finding::Fault(failure) => Some(self.record(failure, inputs)),
            _ => None,
        };
        if self.args.json {
            return json::print(&self.to_json(record.as_ref()));
        }
        out!("{}", paint(Tone::Strong, heading(self.entry)));
        match (finding, record) {
            (_, Some(record)) if !record.evidence.failure.is_too_slow => self.show(&record),
            (Finding::Fault(failure), _) => {
                out!("{}", self.message());
                self.point_to_hints(failure);
            }
            (Finding::Agrees, _) => out!("{}", self.message()),
            _ => terminal::error(self.message()),
        }
    }

    /// The verdict, with the end of the output if no answer could be read from that.
    pub fn message(&self) -> String {
        let message = safe(&self.outcome.message());
        match &self.outcome.finding {
            Finding::Unreadable(_) if self.is_own => {
                let verdict = format!("{} gives no answer yet", whose(self.entry));
                safe(&self.outcome.after_own_input(verdict))
            }
            Finding::Unreadable(trial) if !trial.run.is_silent() => {
                let tail = self.tail(trial, "Its output", trial.run.output());
                format!("{message}\n{}", tail.unwrap_or_default())
            }
            _ => message,
        }
    }

    /// Says where to get a hint, if the program is wrong or too slow.
    fn point_to_hints(&self, failure: &Failure) {
        if let Some(part) = self.outcome.part_to_hint_at(failure)
            && let Some(pointer) = hint::pointer(DayId::of(self.entry), part, self.options)
        {
            out!("{pointer}");
        }
    }

    /// The end of a stream under a heading, if there is anything in it that may be shown.
    fn tail(&self, trial: &Trial, heading: &str, stream: &str) -> Option<String> {
        let lines = self.outcome.last_lines(trial, stream)?;
        Some(format!("{heading} ends:\n{}", indent(&safe(&lines), 4)))
    }

    fn show(&self, Record { evidence, working, saved, replay }: &Record<'_>) {
        let Failure { trial, hints, .. } = evidence.failure;
        let case = &trial.case;
        if let Some(news) = self.outcome.own_input_is_right() {
            out!("{}", paint(Tone::Good, safe(&news)));
        }
        let complaint = self.outcome.complaint(trial);
        out!("{}", paint(Tone::Bad, format_args!("{complaint} on this input:")));
        let lines = case.text.lines().take(SHOWN_LINES).map(|line| abridge(line, 600));
        out!("\n{}", indent(&join(lines, "\n"), 4));
        if case.lines() > SHOWN_LINES {
            out!("    … and {} more", counted(case.lines() - SHOWN_LINES, "line"));
        }
        out!("");

        for &(part, answer) in &evidence.expected {
            let label = format!("expected for part {part}:");
            beside(if trial.answered() { "expected:" } else { &label }, answer);
        }
        if evidence.spoils {
            out!("The right answer is hidden, because it would spoil yours; --spoilers shows it.");
        }
        if let Some(got) = &evidence.got {
            beside("got:", got);
        }
        for line in hints.iter().chain(&self.outcome.advice(trial)) {
            out!("{line}");
        }
        let stdout = self.tail(trial, "Its output", &trial.run.stdout);
        let stderr = self.tail(trial, "Its standard error", &trial.run.stderr);
        for tail in [stdout, stderr].into_iter().flatten() {
            out!("{tail}");
        }
        if !working.is_empty() {
            out!("\n{}", working.trim_end());
        } else if self.options.no_spoilers && !evidence.spoils {
            out!("{WORKING_IS_LEFT_OUT}");
        }

        out!("\n{}", evidence.background().join("\n"));
        self.point_to_hints(evidence.failure);
        let saved = saved.as_ref().map(|file| format!("Saved as {}. ", file.display()));
        out!("{}To replay it:\n    {replay}", saved.unwrap_or_default());
    }
}

/// Prints an answer beside its label, or under it if it has several lines.
pub fn beside(label: &str, answer: &str) {
    if answer.contains('\n') {
        out!("{label:9}\n{}", indent(&safe(answer), 4));
    } else {
        out!("{label:9} {}", safe(answer));
    }
}
