//! The verdict and the advice, in words.

use common::Part;
use common::text::counted;

use super::finding::{Conclusion, Failure, Finding};
use super::trial::{Fault, Trial};
use crate::other_part;

impl Conclusion {
    /// The verdict as one word, such as `timed-out`.
    pub fn verdict(&self) -> &'static str {
        match &self.finding {
            Finding::Agrees => "agrees",
            Finding::Unreadable(_) => "unreadable",
            Finding::IgnoresInput => "ignores-input",
            Finding::Fault(failure) => match failure.trial.fault {
                Some(Fault::Crashed) => "crashed",
                Some(Fault::TimedOut) => "timed-out",
                Some(Fault::Flooded) => "endless-output",
                Some(Fault::Missing(_)) => "no-answer",
                Some(Fault::Unclear(_)) => "unreadable",
                Some(Fault::Wrong { .. }) | None => "wrong",
            },
        }
    }

    /// The verdict in sentences. A program that is right on the user's own input hears that first.
    pub fn message(&self) -> String {
        let verdict = match &self.finding {
            Finding::Agrees => self.agreement(),
            Finding::Fault(failure) if failure.is_too_slow => self.slowness(failure),
            Finding::Fault(failure) if self.tally.right_on_own.is_some() => {
                format!("{} on another input.", self.complaint(&failure.trial))
            }
            Finding::Fault(failure) => format!("{}.", self.complaint(&failure.trial)),
            Finding::Unreadable(trial) => self.confusion(trial),
            Finding::IgnoresInput => self.indifference(),
        };
        self.after_own_input(verdict)
    }

    /// A verdict, after the news that the program is right on the user's own input if it is.
    pub fn after_own_input(&self, verdict: String) -> String {
        match self.own_input_is_right() {
            Some(news) => format!("{news} {verdict}"),
            None => verdict,
        }
    }

    /// Says so if the program is right on the user's own input.
    pub fn own_input_is_right(&self) -> Option<String> {
        let input = self.front.own_input(self.tally.right_on_own.as_ref()?);
        let parts = self.part.map(|part| format!(", in part {part}")).unwrap_or_default();
        Some(format!("{} is right on {input}{parts}.", self.subject))
    }

    /// What went wrong in a trial, with no full stop.
    pub fn complaint(&self, trial: &Trial) -> String {
        let subject = if self.tally.right_on_own.is_some() { "But it" } else { &self.subject };
        format!("{subject} {}", trial.what_happened())
    }

    /// What may help with a fault of this kind.
    pub fn advice(&self, trial: &Trial) -> Option<String> {
        let Self { tally, front, .. } = self;
        Some(match trial.fault.as_ref()? {
            Fault::TimedOut | Fault::Crashed if tally.agreed == 0 && !self.reads_input => {
                let remedy = front.either(
                    "To say how it does, pass the path with {} or use --file.",
                    "It can read standard input, or open a file.",
                );
                format!("It was not seen to read its input. {remedy}")
            }
            Fault::TimedOut => {
                format!("If the program is only slow, {} allows more.", front.timeout())
            }
            Fault::Crashed if tally.agreed <= 1 && trial.run.failed_an_assertion() => {
                "If the program asserts the answer to your input, take that out.".to_owned()
            }
            Fault::Crashed if trial.run.gave_up() && trial.got[0] == trial.case.answers[0] => {
                format!(
                    "It got part 1 right. If it then stops on purpose, or at a check of its own, {}.",
                    front.choose(Part::One)
                )
            }
            Fault::Wrong { part, got } if self.may_solve_other_part(trial, *part, got) => {
                let other = other_part(*part);
                format!("If it is meant to solve part {other} alone, {}.", front.choose(other))
            }
            _ => return None,
        })
    }

    /// The part whose hints may help, if the program is wrong or too slow.
    pub fn part_to_hint_at(&self, failure: &Failure) -> Option<Part> {
        match failure.trial.fault {
            Some(Fault::Wrong { part, .. }) => Some(part),
            // A program that has both parts is nearly always held up by the second.
            Some(Fault::TimedOut) if self.tally.was_right[Part::Two.index()] => Some(Part::Two),
            Some(Fault::TimedOut) => Some(self.part.unwrap_or(Part::One)),
            _ => None,
        }
    }

    /// Whether a wrong answer to a part may be no attempt at that part.
    fn may_solve_other_part(&self, trial: &Trial, part: Part, got: &str) -> bool {
        let other = other_part(part).index();
        let is_others = trial.case.answers[other].as_deref() == Some(got);
        !self.tally.was_right[part.index()]
            && self.asked_part.is_none()
            && (is_others || self.tally.was_right[other])
            && trial.classic_mistake().is_none()
    }

    fn agreement(&self) -> String {
        let Self { tally, part, front, .. } = self;
        let mut sentences = vec![format!(
            "{} agrees{} on {}, the largest of {} bytes{}.",
            if tally.right_on_own.is_some() { "It" } else { &self.subject },
            part.map(|part| format!(" about part {part}")).unwrap_or_default(),
            counted(tally.agreed, "input"),
            tally.largest,
            front.seed(self.seed)
        )];
        if tally.fails_example {
            sentences.push(
                "But it fails the puzzle's own example, so it assumes more than the rules say."
                    .into(),
            );
        }
        if tally.is_thin() {
            let more = front.seconds();
            sentences.push(format!("So few inputs are thin evidence; {more} allows more."));
        }
        sentences.join(" ")
    }

    fn slowness(&self, Failure { first, .. }: &Failure) -> String {
        format!(
            "{} is right on small inputs, but too slow for the real one. It agrees on {}, the largest \
             of {} bytes, and {} on {}, of {} bytes. It needs a faster method, or else a longer {}.",
            self.subject,
            counted(self.tally.agreed, "input"),
            self.tally.largest,
            first.what_happened(),
            self.front.name(&first.case.origin),
            first.case.text.len(),
            self.front.either("--timeout", "time limit"),
        )
    }

    /// Why the answers could not be read, and what would settle it.
    fn confusion(&self, trial: &Trial) -> String {
        let part = match trial.fault {
            Some(Fault::Unclear(part)) => Some(part),
            Some(Fault::Missing(part)) if trial.got.iter().any(Option::is_some) => Some(part),
            _ => None,
        };
        let problem = match (&trial.fault, part) {
            (Some(Fault::Unclear(_)), Some(part)) => format!(
                "tell which of the values that the program prints is its answer to part {part}"
            ),
            (_, Some(part)) => format!("find part {part}'s answer in the program's output"),
            (_, None) => "find the answers in the program's output".to_owned(),
        };
        let other = part.filter(|_| self.asked_part.is_none()).map(other_part);
        let alone =
            other.map(|it| format!(" If it solves part {it} alone, {}.", self.front.choose(it)));
        format!(
            "{} {problem}. Print each answer with a label, as in `Part 1: 4512`{}.{}{}",
            self.front.either("cannot", "We cannot"),
            self.front.either(", or say where they are with --regex", ""),
            alone.unwrap_or_default(),
            if trial.run.is_silent() { "\nIt printed nothing." } else { "" },
        )
    }

    fn indifference(&self) -> String {
        let remedy = self.front.either(
            "If the input is pasted into its source, or opened by an absolute path, have it read \
             standard input or a file beside it. If it has a file of its own, name that with --file \
             NAME.",
            "If the input is pasted into its source, have it read standard input or a file instead.",
        );
        format!(
            "{} program gives the same answers whatever it is given, so it seems to ignore its input. \
             {remedy}",
            self.front.either("the", "The")
        )
    }
}
