//! What may be shown of a fault, when the answers to the user's own input are to stay secret.

use common::Part;
use common::text::{counted, join};

use super::finding::{Conclusion, Failure, OfficialSize};
use super::trial::{Fault, Trial};
use crate::{Origin, abridge};

/// Lines shown from the end of the program's output or standard error.
const TAIL_LINES: usize = 12;
/// Characters shown of each of those.
const TAIL_WIDTH: usize = 200;

/// A failure, less whatever would spoil the user's answer.
pub struct Evidence<'a> {
    /// The failure.
    pub failure: &'a Failure,
    /// Whether its answers would give away one of the user's own.
    pub spoils: bool,
    /// Our answers to the parts that it is about, unless they would.
    pub expected: Vec<(Part, &'a str)>,
    /// The part whose answer is wrong or missing.
    pub part: Option<Part>,
    /// The program's answer to that part.
    pub got: Option<String>,
    parts: Vec<Part>,
    conclusion: &'a Conclusion,
}

impl Conclusion {
    /// The evidence of a failure. With `hides_part_two`, that part is left out unless the program has
    /// shown that the user has reached it.
    pub fn evidence<'a>(&'a self, failure: &'a Failure, hides_part_two: bool) -> Evidence<'a> {
        let Trial { case, got, fault, .. } = &failure.trial;
        let part = match fault {
            Some(Fault::Wrong { part, .. } | Fault::Missing(part)) => Some(*part),
            _ => None,
        };
        let parts = match part.or(self.part) {
            Some(part) => vec![part],
            None if hides_part_two && !self.tally.was_right[Part::Two.index()] => vec![Part::One],
            None => Part::BOTH.to_vec(),
        };
        let spoils = self.secrets.spoiled_by(case);
        let answers = parts.iter().filter_map(|&p| Some((p, case.answers[p.index()].as_deref()?)));
        let expected = answers.filter(|_| !spoils).collect();
        let got = part.and_then(|part| Some(self.secrets.redact(got[part.index()].as_ref()?)));
        Evidence { failure, spoils, expected, part, got, parts, conclusion: self }
    }

    /// The end of one of a trial's streams, if there is anything in it that may be shown.
    pub fn last_lines(&self, trial: &Trial, stream: &str) -> Option<String> {
        // Blanking one of several candidates would point at it.
        let has_values = trial.answered() || matches!(trial.fault, Some(Fault::Unclear(_)));
        if self.secrets.spoiled_by(&trial.case) && has_values {
            return None;
        }
        let mut lines: Vec<_> = stream.trim_end().lines().rev().take(TAIL_LINES).collect();
        lines.reverse();
        let shown = lines.iter().map(|line| abridge(&self.secrets.redact(line), TAIL_WIDTH));
        (!lines.is_empty()).then(|| join(shown, "\n"))
    }
}

impl Evidence<'_> {
    /// Our working on the input. It is empty if it would spoil the user's answer.
    pub fn working(&self) -> String {
        if self.spoils {
            return String::new();
        }
        self.conclusion.secrets.redact(&self.failure.trial.case.input.working(&self.parts))
    }

    /// Sentences on where the input came from, and whether real ones would meet the fault.
    pub fn background(&self) -> Vec<String> {
        let Failure { trial, first, official_size, ran_out_of_time, .. } = self.failure;
        let Conclusion { tally, front, .. } = self.conclusion;
        let origin = front.name(&first.case.origin);
        let source = if first.case.text == trial.case.text {
            format!("This is {origin}")
        } else if matches!(trial.case.origin, Origin::Drill) {
            format!("The first fault was on {origin}")
        } else {
            format!("Shrunk from {origin} of {}", counted(first.case.lines(), "line"))
        };
        let mut sentences =
            vec![format!("{source}, found after {}.", counted(tally.cases, "input"))];
        if *ran_out_of_time {
            sentences.push(format!(
                "Shrinking ran out of time, so there may be a smaller one; {} allows more.",
                front.seconds()
            ));
        }
        match official_size {
            OfficialSize::Shows => {
                sentences.push("The fault shows on input of the official size.".to_owned());
            }
            OfficialSize::Absent(tried) => sentences.push(format!(
                "The fault did not show on {} of the official size, so real ones may seldom meet it.",
                counted(*tried, "input")
            )),
            OfficialSize::Untried => {}
        }
        sentences
    }
}
