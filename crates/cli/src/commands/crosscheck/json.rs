//! The report as one JSON object.

use common::Part;
use judge::crosscheck::{Conclusion, Feed, Finding, OfficialSize};
use serde_json::Value;

use super::evidence::Record;
use super::report::Report;
use crate::json;
use crate::terminal::safe;

impl Report<'_> {
    pub fn to_json(&self, record: Option<&Record<'_>>) -> Value {
        let Conclusion { finding, tally, feed, part, .. } = self.outcome;
        let mut object = json::puzzle(self.entry);
        object["title"] = self.entry.title.into();
        object["agrees"] = matches!(finding, Finding::Agrees).into();
        object["cases"] = self.outcome.tally.cases.into();
        object["seed"] = self.seed.into();
        object["verdict"] = self.outcome.verdict().into();
        object["message"] = self.message().into();
        object["right_on_own"] = tally.right_on_own.is_some().into();
        object["too_slow"] = record.is_some_and(|it| it.evidence.failure.is_too_slow).into();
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
        let Some(Record { evidence, working, saved, replay }) = record else { return object };

        let trial = &evidence.failure.trial;
        if let Some(part) = evidence.part {
            object["part"] = part.number().into();
            object["expected"] = evidence.expected.first().map(|&(_, answer)| answer).into();
            object["got"] = evidence.got.as_deref().into();
        }
        object["hints"] = evidence.failure.hints.clone().into();
        object["at_official_size"] = match evidence.failure.official_size {
            OfficialSize::Shows => true.into(),
            OfficialSize::Absent(_) => false.into(),
            OfficialSize::Untried => Value::Null,
        };
        object["shrinking_timed_out"] = evidence.failure.ran_out_of_time.into();
        object["output"] =
            self.outcome.last_lines(trial, &trial.run.stdout).map(|it| safe(&it)).into();
        object["input"] = trial.case.text.as_str().into();
        if !trial.answered() {
            object["stderr"] = self.outcome.secrets.redact(&trial.run.stderr).into();
        }
        object["explanation"] = working.as_str().into();
        object["saved"] = saved.as_ref().map(|file| file.display().to_string()).into();
        object["replay"] = replay.as_str().into();
        object
    }
}
