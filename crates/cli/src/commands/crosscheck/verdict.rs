//! The verdict and the advice, in words.

use common::text::counted;
use judge::crosscheck::{Conclusion, Failure, Fault, Feed, Finding, Trial};
use judge::other_part;

use super::report::Report;
use crate::select;
use crate::terminal::safe;

impl Report<'_> {
    /// The verdict. A program that is right on the user's own input hears that first.
    pub fn message(&self, finding: &Finding) -> String {
        let verdict = match finding {
            Finding::Agrees => self.agreement(),
            Finding::Fault(failure) if failure.is_too_slow => self.slowness(failure),
            Finding::Fault(failure) => format!("{}.", self.complaint(&failure.trial)),
            Finding::Unreadable(_) if self.args.command.is_empty() => {
                format!("{} gives no answer yet", select::whose(self.entry))
            }
            Finding::Unreadable(trial) => self.confusion(trial),
            Finding::IgnoresInput => "the program gives the same answers whatever it is given, so \
                it seems to ignore its input. If the input is pasted into its source, or opened by an \
                absolute path, have it read standard input or a file beside it. If it has a file of \
                its own, name that with --file NAME."
                .to_owned(),
        };
        match self.own_input_is_right() {
            Some(news) => format!("{news} {verdict}"),
            None => verdict,
        }
    }

    /// What went wrong in a trial, with no full stop.
    pub fn complaint(&self, trial: &Trial) -> String {
        let is_but = self.outcome.tally.right_on_own.is_some();
        format!(
            "{} {}",
            if is_but { "But it".into() } else { self.subject() },
            trial.what_happened()
        )
    }

    fn slowness(&self, Failure { first, .. }: &Failure) -> String {
        let tally = &self.outcome.tally;
        format!(
            "{} is right on small inputs, but too slow for the real one. It agrees on {}, the largest \
             of {} bytes, and {} on {}, of {} bytes. It needs a faster method, or else a longer --timeout.",
            self.subject(),
            counted(tally.agreed, "input"),
            tally.largest,
            first.what_happened(),
            safe(&first.case.origin.to_string()),
            first.case.text.len(),
        )
    }

    /// Why the answers could not be read, and the flag that would settle it.
    fn confusion(&self, trial: &Trial) -> String {
        let part = match trial.fault {
            Some(Fault::Unclear(part)) => Some(part),
            Some(Fault::Missing(part)) if trial.got.iter().any(Option::is_some) => Some(part),
            _ => None,
        };
        let problem = match (&trial.fault, part) {
            (Some(Fault::Unclear(_)), Some(part)) => {
                format!(
                    "cannot tell which of the values that the program prints is its answer to part {part}"
                )
            }
            (_, Some(part)) => format!("cannot find part {part}'s answer in the program's output"),
            (_, None) => "cannot find the answers in the program's output".to_owned(),
        };
        let silence =
            trial.run.output().trim().is_empty().then(|| "It printed nothing.".to_owned());
        let shown = silence.or_else(|| self.tail(trial, "Its output", trial.run.output()));
        let other = part.filter(|_| self.args.part.is_none()).map(other_part);
        let alone = other.map(|it| format!(" If it solves part {it} alone, add --part {it}."));
        format!(
            "{problem}. Print each answer with a label, as in `Part 1: 4512`, or say where they are \
             with --regex.{}\n{}",
            alone.unwrap_or_default(),
            shown.unwrap_or_default()
        )
    }

    fn subject(&self) -> String {
        if self.args.command.is_empty() {
            format!("The solution `{}`", self.entry.solution)
        } else {
            "The program".to_owned()
        }
    }

    fn agreement(&self) -> String {
        let Conclusion { tally, part, .. } = self.outcome;
        let mut sentences = vec![format!(
            "{} agrees{} on {}, the largest of {} bytes (--seed {}).",
            if tally.right_on_own.is_some() { "It".to_owned() } else { self.subject() },
            part.map(|part| format!(" about part {part}")).unwrap_or_default(),
            counted(tally.agreed, "input"),
            tally.largest,
            self.seed
        )];
        if tally.fails_example {
            sentences.push(
                "But it fails the puzzle's own example, so it assumes more than the rules say."
                    .into(),
            );
        }
        if tally.is_thin() {
            sentences.push("So few inputs are thin evidence; --seconds allows more.".into());
        }
        sentences.join(" ")
    }

    pub fn own_input_is_right(&self) -> Option<String> {
        let name = self.outcome.tally.right_on_own.as_ref()?;
        let parts = self.outcome.part.map(|part| format!(", in part {part}")).unwrap_or_default();
        Some(format!("{} is right on {}, your own input{parts}.", self.subject(), safe(name)))
    }

    /// What may help with a fault of this kind.
    pub fn advice(&self, trial: &Trial) -> Option<String> {
        let Conclusion { tally, feed, .. } = self.outcome;
        let advice = match trial.fault.as_ref()? {
            Fault::TimedOut | Fault::Crashed if tally.agreed == 0 && *feed == Feed::Unknown => {
                "It was not seen to read its input. To say how it does, pass the path with {} or use --file."
            }
            Fault::TimedOut => "If the program is only slow, --timeout allows more.",
            Fault::Crashed if tally.agreed <= 1 && trial.run.failed_an_assertion() => {
                "If the program asserts the answer to your input, take that out."
            }
            Fault::Crashed if trial.run.gave_up() && trial.got[0] == trial.case.answers[0] => {
                "It got part 1 right. If it then stops on purpose, or at a check of its own, add --part 1."
            }
            Fault::Wrong { part, got }
                if !tally.was_right[part.index()]
                    && self.args.part.is_none()
                    && trial.classic_mistake().is_none() =>
            {
                let other = other_part(*part);
                let is_others = trial.case.answers[other.index()].as_ref() == Some(got);
                return (is_others || tally.was_right[other.index()]).then(|| {
                    format!("If it is meant to solve part {other} alone, add --part {other}.")
                });
            }
            _ => return None,
        };
        Some(advice.to_owned())
    }
}
