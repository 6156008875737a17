//! The order in which cases are tried, and which faults count.

use anyhow::{Result, ensure};

use super::finding::{Feed, Finding};
use super::judge::Judge;
use super::triage::{self, Triage};
use super::trial::{Fault, Trial};
use crate::case::{Case, Origin};

/// Scales of the generated cases, in the order of one round. Small inputs are cheap, and a fault
/// that shows on one needs little shrinking, so they come first and most often.
const ROUND: [f64; 16] =
    [0.001, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.25, 0.5, 1.0];

/// Tries the user's inputs, the examples and then generated ones, until a fault or the time limit.
pub async fn search(judge: &mut Judge, own: Vec<Case>, generated: Vec<Case>) -> Result<Finding> {
    let mut search = Rounds { triage: Triage::new(judge.official_size), judge, unfinished: None };
    let finding = search.run(own, generated).await?;
    // A wrong answer on a small input says more than a time-out on a large one, so that has waited.
    Ok(match (finding, search.unfinished) {
        (Finding::Agrees, Some(trial)) => Finding::fault(trial),
        (finding, _) => finding,
    })
}

struct Rounds<'a> {
    judge: &'a mut Judge,
    triage: Triage,
    /// The run that timed out on the user's own input, or on one that is no larger than a real one.
    unfinished: Option<Trial>,
}

impl Rounds<'_> {
    async fn run(&mut self, own: Vec<Case>, generated: Vec<Case>) -> Result<Finding> {
        let (start, seconds) = (self.judge.now().await, self.judge.request.seconds);
        for case in own.into_iter().chain(self.judge.examples()).chain(generated) {
            if let Some(finding) = self.check(&case).await {
                return Ok(finding);
            }
        }

        let mut failed_to_generate = 0;
        let mut step = 0;
        while failed_to_generate <= ROUND.len() {
            let elapsed = self.judge.now().await.saturating_sub(start);
            // However short the time, the verdict has to rest on something.
            if elapsed >= seconds && self.judge.tally.agreed > 0 {
                break;
            }
            let is_bound = self.judge.tally.official_size_only;
            let scale = if is_bound { 1.0 } else { ROUND[step % ROUND.len()] };
            // A slow program skips ahead, so that it too meets the official size in time.
            let due = 1.5 * elapsed.div_duration_f64(seconds) * ROUND.len() as f64;
            step = (step + 1).max((due as usize).min(ROUND.len() - 1));
            let Some(case) = self.judge.generate(scale) else {
                failed_to_generate += 1;
                continue;
            };
            failed_to_generate = 0;
            if let Some(finding) = self.check(&case).await {
                return Ok(finding);
            }
        }
        let is_empty = self.judge.tally.agreed == 0 && self.unfinished.is_none();
        ensure!(!is_empty, "this puzzle has no answer to compare with");
        if failed_to_generate > ROUND.len() {
            self.judge.remark(
                "this puzzle has no generator, so only its examples and saved inputs were tried",
            );
        }
        Ok(Finding::Agrees)
    }

    /// Tries one case. `None` means that the search goes on.
    async fn check(&mut self, case: &Case) -> Option<Finding> {
        let (judge, origin) = (&mut *self.judge, &case.origin);
        if !judge.can_judge(case) {
            if case.is_own() {
                judge.remark(&format!("{origin} has no answer, so it was not tried"));
            }
            return None;
        }
        if judge.tally.official_size_only && !case.is_own() && self.triage.is_reduced(case) {
            return None;
        }
        let trial = judge.try_case(case).await;
        self.triage.observe(&trial);
        if trial.agrees() {
            return check_as_saved(judge, case).await;
        }

        let hidden = "there is a structure that you may want to find for yourself";
        let promise = case.broken_promise.as_deref();
        match promise.map(|it| if judge.request.hides_promises { hidden } else { it }) {
            Some(promise) if case.is_own() => {
                judge.remark(&format!("{origin} is unlike official inputs, in which {promise}"));
            }
            Some(promise) => {
                excuse(judge, &trial, promise);
                return None;
            }
            None => {}
        }
        let is_file = matches!(origin, Origin::Own(_) | Origin::Saved(_));
        if trial.fault == Some(Fault::TimedOut) && is_file && !case.is_small() {
            judge.remark(&format!("the program {} on {origin}", trial.what_happened()));
            if case.is_own() {
                self.unfinished.get_or_insert(trial);
            }
            return None;
        }
        if is_merely_slow(judge, &trial) {
            judge.tally.merely_slow = true;
            judge.remark(&format!(
                "the program {} on {}, so the search ended there; {} allows more",
                trial.what_happened(),
                judge.front.name(origin),
                judge.front.timeout(),
            ));
            if !judge.tally.solved_official && judge.tally.right_on_own.is_none() {
                self.unfinished.get_or_insert(trial);
            }
            return Some(Finding::Agrees);
        }
        let finding = triage::decide(judge, &mut self.triage, trial).await;
        if finding.is_none() && case.is_example() && judge.tally.official_size_only {
            judge.tally.fails_example |= matches!(origin, Origin::Example { is_ours: false, .. });
        }
        finding
    }
}

/// Remarks on a fault that does not count, because its input breaks a promise of official ones.
fn excuse(judge: &mut Judge, trial: &Trial, promise: &str) {
    let (what, origin) = (trial.what_happened(), &trial.case.origin);
    if let Origin::Example { is_ours: false, .. } = origin {
        judge.tally.fails_example = true;
        judge.remark(&format!(
            "the program {what} on {origin}, which is the puzzle's own. The search goes on, because \
             official inputs differ from it: in them, {promise}"
        ));
        for hint in trial.hints() {
            judge.remark(&format!("on {origin}: {hint}"));
        }
    } else {
        judge.remark(&format!(
            "the program {what} on {origin}. That may be harmless: in official inputs, {promise}"
        ));
    }
}

/// Whether a time-out on an input of ours is in keeping with the program's earlier times.
fn is_merely_slow(judge: &Judge, trial: &Trial) -> bool {
    let (tally, size) = (&judge.tally, trial.case.text.len());
    let was_slow = tally.slowest * 50 > judge.request.limit();
    trial.fault == Some(Fault::TimedOut)
        && matches!(trial.case.origin, Origin::Generated { .. })
        && tally.agreed > 0
        && (size > 2 * tally.largest || (was_slow && 2 * size > tally.largest))
}

/// Programs get clean text, so this tries the user's file as it really is. A failure counts if the
/// program opens that very file, or the user named it.
async fn check_as_saved(judge: &mut Judge, case: &Case) -> Option<Finding> {
    let given = judge.endings.apply(&case.text);
    let saved = case.as_saved.as_deref().filter(|&it| it != given.as_bytes())?;
    let trial = judge.run_bytes(case, saved).await;
    if trial.agrees() {
        return None;
    }
    let name = case.origin.to_string();
    judge.tally.right_on_own = None;
    judge.remark(&format!(
        "the program is right on a clean copy of {name}, but {} on the file as it is saved. Look at \
         its line endings, its encoding and the white space at its ends",
        trial.what_happened(),
    ));
    let counts = judge.feed == Feed::File(name.into()) || !judge.request.look_for_input;
    counts.then(|| Finding::fault(trial))
}
