//! Making a failing input small, while it keeps the promises and fails in the same way.

use std::time::Duration;

use common::FastSet;
use common::shrink::is_simpler;

use super::finding::Failure;
use super::judge::Judge;
use super::trial::{Fault, Trial};
use crate::case::Case;

/// Scales at which to look for a fresh start, when a failing input will not get small.
const FRESH_SCALES: [f64; 6] = [0.001, 0.01, 0.02, 0.03, 0.05, 0.1];
const FRESH_TRIES: usize = 600;

/// Replaces the failure's input with the smallest one found that fails in the same way.
pub async fn shrink(judge: &mut Judge, failure: &mut Failure) {
    let hangs = failure.trial.fault == Some(Fault::TimedOut);
    // A smaller input proves nothing if the program needs the official size, never finishes, or
    // is only slow.
    if judge.tally.official_size_only
        || (hangs && (judge.tally.agreed == 0 || judge.tally.merely_slow))
    {
        return;
    }
    let (start, patience) = (judge.now().await, judge.request.patience());
    let usual =
        judge.tally.slowest.max(if hangs { Duration::ZERO } else { failure.trial.run.time });
    let limit = (usual * 10).max(Duration::from_millis(500)).min(judge.request.limit());
    let mut shrinker = Shrinker { judge, limit, tried: FastSet::default() };

    let mut trial = shrinker.descend(failure.trial.clone(), start + patience / 2).await;
    let mut first = failure.first.clone();
    let can_be_small = shrinker.judge.generate(FRESH_SCALES[0]).is_some_and(|it| it.is_small());
    for scale in FRESH_SCALES.into_iter().cycle().take(FRESH_TRIES) {
        let (spoils, is_large, _) = shrinker.rank(&trial.case);
        let is_late = shrinker.judge.now().await > start + patience * 3 / 4;
        if !(spoils || (is_large && can_be_small)) || is_late {
            break;
        }
        let Some(case) = shrinker.judge.generate(scale) else { continue };
        if let Some(fresh) = shrinker.same_failure(&case, &trial).await {
            let small = shrinker.descend(fresh.clone(), start + patience).await;
            if shrinker.rank(&small.case) < shrinker.rank(&trial.case) {
                (trial, first) = (small, fresh);
            }
        }
    }
    trial = shrinker.descend(trial, start + patience).await;

    if hangs && trial.case.text != failure.trial.case.text {
        // Shrinking gave up on each run early, so the claim is put to the whole time-out.
        trial = judge.run(&trial.case, judge.request.limit()).await;
        if !trial.fails_like(&failure.trial) {
            return;
        }
    }
    (failure.trial, failure.first) = (trial, first);
}

struct Shrinker<'a> {
    judge: &'a mut Judge,
    /// How long one run may take.
    limit: Duration,
    tried: FastSet<String>,
}

impl Shrinker<'_> {
    /// Lower is better: an input that spoils nothing, then a small one, then a short one.
    fn rank(&self, case: &Case) -> (bool, bool, usize) {
        (self.judge.secrets.spoiled_by(case), !case.is_small(), case.text.len())
    }

    async fn same_failure(&mut self, case: &Case, like: &Trial) -> Option<Trial> {
        Some(self.judge.run(case, self.limit).await).filter(|trial| trial.fails_like(like))
    }

    /// Takes the first simpler candidate that still fails, again and again.
    async fn descend(&mut self, mut best: Trial, deadline: Duration) -> Trial {
        let mut resume = 0;
        'simpler: loop {
            let current = best.case.clone();
            self.judge.observer.progress(&format!("shrinking: {} bytes", current.text.len()));
            // Cuts much bolder than the last good one have just failed, so they go to the back.
            let candidates =
                || current.input.solver.shrink(current.input.text.as_str()).enumerate();
            for (index, candidate) in candidates().skip(resume).chain(candidates().take(resume)) {
                if self.judge.now().await > deadline {
                    break;
                }
                if !is_simpler(&candidate, &current.text) || !self.tried.insert(candidate.clone()) {
                    continue;
                }
                let Some(case) = best.case.shrunk_to(&candidate) else {
                    continue;
                };
                let newly_spoils = self.rank(&case).0 && !self.rank(&best.case).0;
                if !newly_spoils && let Some(trial) = self.same_failure(&case, &best).await {
                    (best, resume) = (trial, index / 2);
                    continue 'simpler;
                }
            }
            return best;
        }
    }
}
