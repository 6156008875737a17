//! The report as one JSON object.

use common::Part;
use judge::crosscheck::{Conclusion, Fault, Feed, Finding, OfficialSize};
use serde_json::Value;

use super::evidence::Evidence;
use super::report::Report;
use crate::json;

impl Report<'_> {
    pub fn to_json(&self, finding: &Finding, evidence: Option<&Evidence<'_>>) -> Value {
        let Conclusion { tally, feed, part, .. } = self.outcome;
        let mut object = json::puzzle(self.entry);
        object["title"] = self.entry.title.into();
        object["agrees"] = matches!(finding, Finding::Agrees).into();
        object["cases"] = self.outcome.tally.cases.into();
        object["seed"] = self.seed.into();
        object["verdict"] = match finding {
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
        .into();
        object["message"] = self.message(finding).into();
        object["right_on_own"] = tally.right_on_own.is_some().into();
        object["too_slow"] = evidence.is_some_and(|it| it.failure.is_too_slow).into();
        object["official_size_only"] = tally.official_size_only.into();
        object["thin"] = (matches!(finding, Finding::Agrees) && tally.is_thin()).into();
        object["fails_example"] = tally.fails_example.into();
        object["parts"] = match part {
            Some(part) => vec![part.number()],
            None => Part::BOTH.map(Part::number).into(),
        }
        .into();
        object["reads"] = match feed {
            Feed::Stdin => "stdin".into(),
            Feed::Argument => "argument".into(),
            Feed::File(_) => "file".into(),
            Feed::Unknown => Value::Null,
        };
        if let Feed::File(name) = feed {
            object["file"] = name.display().to_string().into();
        }
        object["notes"] = tally.notes.clone().into();
        let Some(evidence) = evidence else { return object };

        let trial = &evidence.failure.trial;
        if let Some(Fault::Wrong { part, .. } | Fault::Missing(part)) = &trial.fault {
            object["part"] = part.number().into();
            object["expected"] = evidence.expected.first().map(|&(_, answer)| answer).into();
            object["got"] =
                trial.got[part.index()].as_ref().map(|it| self.outcome.secrets.redact(it)).into();
        }
        object["hints"] = evidence.failure.hints.clone().into();
        object["at_official_size"] = match evidence.failure.official_size {
            OfficialSize::Shows => true.into(),
            OfficialSize::Absent(_) => false.into(),
            OfficialSize::Untried => Value::Null,
        };
        object["shrinking_timed_out"] = evidence.failure.ran_out_of_time.into();
        object["output"] = self.last_lines(trial, &trial.run.stdout).into();
        object["input"] = trial.case.text.as_str().into();
        if !trial.answered() {
            object["stderr"] = self.outcome.secrets.redact(&trial.run.stderr).into();
        }
        object["explanation"] = evidence.working.as_str().into();
        object["saved"] = evidence.saved.as_ref().map(|file| file.display().to_string()).into();
        object["replay"] = evidence.replay.as_str().into();
        object
    }
}
