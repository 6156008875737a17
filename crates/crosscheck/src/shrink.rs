//! Making a failing input small, while it keeps the promises and fails in the same way.

use std::time::{Duration, Instant};

use anyhow::Result;
use common::FastSet;
use common::shrink::is_simpler;

use crate::case::Case;
use crate::finding::Failure;
use crate::interrupt;
use crate::judge::Judge;
use crate::trial::{Fault, Trial};

/// Scales at which to look for a fresh start, when a failing input will not get small.
const FRESH_SCALES: [f64; 6] = [0.001, 0.01, 0.02, 0.03, 0.05, 0.1];
const FRESH_TRIES: usize = 600;

/// Replaces the failure's input with the smallest one found that fails in the same way.
pub fn shrink(judge: &mut Judge<'_>, failure: &mut Failure) -> Result<()> {
    let hangs = failure.trial.fault == Some(Fault::TimedOut);
    // A smaller input proves nothing if the program needs the official size, never finishes, or
    // is only slow.
    if judge.tally.official_size_only
        || (hangs && (judge.tally.agreed == 0 || judge.tally.merely_slow))
    {
        return Ok(());
    }
    let (start, patience) = (Instant::now(), judge.request.patience());
    let usual =
        judge.tally.slowest.max(if hangs { Duration::ZERO } else { failure.trial.run.time });
    let limit = (usual * 10).max(Duration::from_millis(500)).min(judge.request.limit());
    let mut shrinker = Shrinker { judge, limit, tried: FastSet::default() };

    let mut trial = shrinker.descend(failure.trial.clone(), start + patience / 2)?;
    let mut first = failure.first.clone();
    let can_be_small = shrinker.judge.generate(FRESH_SCALES[0]).is_some_and(|it| it.is_small());
    for scale in FRESH_SCALES.into_iter().cycle().take(FRESH_TRIES) {
        let (spoils, is_large, _) = shrinker.rank(&trial.case);
        if !(spoils || (is_large && can_be_small)) || start.elapsed() > patience * 3 / 4 {
            break;
        }
        let Some(case) = shrinker.judge.generate(scale) else { continue };
        if let Some(fresh) = shrinker.same_failure(&case, &trial)? {
            let small = shrinker.descend(fresh.clone(), start + patience)?;
            if shrinker.rank(&small.case) < shrinker.rank(&trial.case) {
                (trial, first) = (small, fresh);
            }
        }
    }
    trial = shrinker.descend(trial, start + patience)?;

    if hangs && trial.case.text != failure.trial.case.text {
        // Shrinking gave up on each run early, so the claim is put to the whole time-out.
        trial = judge.run(&trial.case, judge.request.limit())?;
        if !trial.fails_like(&failure.trial) {
            return Ok(());
        }
    }
    (failure.trial, failure.first) = (trial, first);
    Ok(())
}

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    /// How long one run may take.
    limit: Duration,
    tried: FastSet<String>,
}

impl Shrinker<'_, '_> {
    /// Lower is better: an input that spoils nothing, then a small one, then a short one.
    fn rank(&self, case: &Case) -> (bool, bool, usize) {
        (self.judge.secrets.spoiled_by(case), !case.is_small(), case.text.len())
    }

    fn same_failure(&mut self, case: &Case, like: &Trial) -> Result<Option<Trial>> {
        Ok(Some(self.judge.run(case, self.limit)?).filter(|trial| trial.fails_like(like)))
    }

    /// Takes the first simpler candidate that still fails, again and again.
    fn descend(&mut self, mut best: Trial, deadline: Instant) -> Result<Trial> {
        let mut resume = 0;
        'simpler: loop {
            let current = best.case.clone();
            self.judge.observer.progress(&format!("shrinking: {} bytes", current.text.len()));
            // Cuts much bolder than the last good one have just failed, so they go to the back.
            let candidates = || current.solver.shrink(&current.tidy).enumerate();
            for (index, candidate) in candidates().skip(resume).chain(candidates().take(resume)) {
                interrupt::check()?;
                if Instant::now() > deadline {
                    break;
                }
                if !is_simpler(&candidate, &current.text) || !self.tried.insert(candidate.clone()) {
                    continue;
                }
                let Some(case) = best.case.shrunk_to(self.judge.request.entry, &candidate) else {
                    continue;
                };
                let newly_spoils = self.rank(&case).0 && !self.rank(&best.case).0;
                if !newly_spoils && let Some(trial) = self.same_failure(&case, &best)? {
                    (best, resume) = (trial, index / 2);
                    continue 'simpler;
                }
            }
            return Ok(best);
        }
    }
}
