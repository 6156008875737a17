//! The order in which cases are tried, and which faults count.

use std::time::Instant;

use anyhow::{Result, ensure};

use super::case::{Case, Origin};
use super::judge::{Fault, Judge, Trial};
use super::report::what_happened;
use super::triage::{self, Triage};
use crate::input::Source;
use crate::select::heading;
use crate::terminal::duration;

/// What the search came to.
pub enum Finding {
    Agrees,
    Fault(Failure),
    /// No run has had an answer to be found in its output.
    Unreadable(Trial),
    /// Different inputs get the same answers.
    IgnoresInput,
}

/// A fault that counts.
pub struct Failure {
    pub trial: Trial,
    /// The case on which it first showed.
    pub first: Case,
}

impl Finding {
    pub fn fault(trial: Trial) -> Self {
        Self::Fault(Failure { first: trial.case.clone(), trial })
    }
}

/// Scales of the generated cases, in the order of one round. Small inputs are cheap, and a fault
/// that shows on one needs little shrinking, so they come first and most often.
const ROUND: [f64; 16] =
    [0.001, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.25, 0.5, 1.0];

/// Tries the examples, the user's inputs and then generated ones, until a fault or the time limit.
pub fn search(judge: &mut Judge<'_>, own: Vec<Case>) -> Result<Finding> {
    let start = Instant::now();
    let mut triage = Triage::new(judge.entry);
    for case in Case::examples(judge.entry).chain(own) {
        if let Some(finding) = check(judge, &mut triage, &case)? {
            return Ok(finding);
        }
    }

    let mut failed_to_generate = 0;
    let mut step = 0;
    loop {
        // However short the time, the verdict has to rest on something.
        if (start.elapsed() >= judge.args.seconds && judge.tally.agreed > 0)
            || failed_to_generate > ROUND.len()
        {
            break;
        }
        let scale = if judge.tally.official_size_only { 1.0 } else { ROUND[step % ROUND.len()] };
        // A slow program skips ahead, so that it too meets the official size in time.
        let spent = start.elapsed().div_duration_f64(judge.args.seconds);
        step = (step + 1).max(((1.5 * spent * ROUND.len() as f64) as usize).min(ROUND.len() - 1));
        let Some(case) = judge.generate(scale).filter(|case| judge.can_judge(case)) else {
            failed_to_generate += 1;
            continue;
        };
        failed_to_generate = 0;
        if let Some(finding) = check(judge, &mut triage, &case)? {
            return Ok(finding);
        }
    }
    ensure!(judge.tally.agreed > 0, "{} has no answer to compare with", heading(judge.entry));
    if failed_to_generate > 0 {
        judge.remark(
            "this puzzle has no generator, so only its examples and saved inputs were tried",
        );
    }
    Ok(Finding::Agrees)
}

/// Tries one case. `None` means that the search goes on.
fn check(judge: &mut Judge<'_>, triage: &mut Triage, case: &Case) -> Result<Option<Finding>> {
    let is_own = matches!(case.origin, Origin::Own(_));
    if !judge.can_judge(case) {
        if is_own {
            judge.remark(&format!("{} has no answer, so it was not tried", case.origin));
        }
        return Ok(None);
    }
    if judge.tally.official_size_only && !is_own && triage.is_reduced(case) {
        return Ok(None);
    }
    let trial = judge.try_case(case)?;
    triage.observe(&trial);
    if trial.agrees() {
        check_as_saved(judge, case)?;
        return Ok(None);
    }

    if let Some(promise) = &case.broken_promise {
        let origin = &case.origin;
        if is_own {
            judge.remark(&format!("{origin} is unlike official inputs, in which {promise}"));
        } else {
            // Answers that cannot be found will not be found on the next input either.
            if !matches!(trial.fault, Some(Fault::Missing(_))) {
                let what = what_happened(&trial);
                judge.remark(&format!(
                    "the program {what} on {origin}. That may be harmless: in official inputs, \
                     {promise}"
                ));
            }
            return Ok(None);
        }
    }
    if is_merely_slow(judge, &trial) {
        let limit = duration(judge.timeout());
        judge.remark(&format!(
            "the program took over {limit} on {}, so the search ended there; --timeout allows more",
            case.origin
        ));
        return Ok(Some(Finding::Agrees));
    }
    triage::decide(judge, triage, trial)
}

/// Whether a time-out on an input of ours is in keeping with the program's earlier times.
fn is_merely_slow(judge: &Judge<'_>, trial: &Trial) -> bool {
    let tally = &judge.tally;
    trial.fault == Some(Fault::TimedOut)
        && matches!(trial.case.origin, Origin::Generated { .. })
        && tally.agreed > 0
        && (trial.case.text.len() > 2 * tally.largest || tally.slowest * 50 > judge.timeout())
}

/// Programs get clean text. Says so if the program fails on the user's file as it really is.
fn check_as_saved(judge: &mut Judge<'_>, case: &Case) -> Result<()> {
    let Origin::Own(Source::File(path)) = &case.origin else { return Ok(()) };
    let saved = if path.is_file() { std::fs::read(path)? } else { return Ok(()) };
    if saved != case.text.as_bytes() {
        let trial = judge.run_bytes(case, &saved, judge.timeout())?;
        if !trial.agrees() {
            judge.remark(&format!(
                "the program is right on a clean copy of {}, but {} on the file as it is saved. \
                 Look at its line endings, its encoding and the white space at its ends",
                case.origin,
                what_happened(&trial),
            ));
        }
    }
    Ok(())
}
