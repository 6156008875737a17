//! What a crosscheck came to, for the page.

use common::Part;
use judge::crosscheck::{Conclusion, Failure, Finding};
use serde_json::{Value, json};

use crate::sentence;

/// A `Report`.
pub fn report(conclusion: &Conclusion) -> Value {
    let (failure, trial) = match &conclusion.finding {
        Finding::Fault(failure) => (Some(&**failure), Some(&failure.trial)),
        Finding::Unreadable(trial) => (None, Some(&**trial)),
        Finding::Agrees | Finding::IgnoresInput => (None, None),
    };
    json!({
        "verdict": conclusion.verdict(),
        "message": conclusion.message(),
        "notes": conclusion.tally.notes.iter().map(sentence).collect::<Value>(),
        "evidence": failure.filter(|it| !it.is_too_slow).map(|it| evidence(conclusion, it)),
        "stdout": trial.and_then(|it| conclusion.last_lines(it, &it.run.stdout)),
        "stderr": trial.and_then(|it| conclusion.last_lines(it, &it.run.stderr)),
    })
}

fn evidence(conclusion: &Conclusion, failure: &Failure) -> Value {
    let evidence = conclusion.evidence(failure, true);
    let answer =
        |&(part, answer): &(Part, &str)| json!({ "part": part.number(), "answer": answer });
    json!({
        "input": failure.trial.case.text,
        "expected": evidence.expected.iter().map(answer).collect::<Value>(),
        "isSecret": evidence.spoils,
        "part": evidence.part.map(Part::number),
        "got": evidence.got,
        "mistakes": failure.hints,
        "advice": conclusion.advice(&failure.trial),
        "background": evidence.background(),
        "working": Some(evidence.working()).filter(|working| !working.is_empty()),
    })
}
