//! Making a failing input small, while it keeps the promises and fails in the same way.
//!
//! Each candidate costs a run of the program. If the program behaves like one of the day's classic
//! mistakes, our copy of that mistake stands in for it, and the program only confirms the result.

use std::time::Duration;

use common::shrink::is_simpler;
use common::{FastMap, FastSet, Part};

use super::finding::Failure;
use super::judge::Judge;
use super::trial::{Fault, Trial};
use crate::case::{Case, Origin};

/// Scales at which to look for a fresh start, when a failing input will not get small.
const FRESH_SCALES: [f64; 6] = [0.001, 0.01, 0.02, 0.03, 0.05, 0.1];
const FRESH_TRIES: usize = 600;
/// Fresh starts that are tried even when a generated input is small already, if they cost no runs.
const FREE_TRIES: usize = 6;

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
    let like = failure.trial.clone();
    let usual = judge.tally.slowest.max(if hangs { Duration::ZERO } else { like.run.time });
    let limit = (usual * 10).max(Duration::from_millis(500)).min(judge.request.limit());
    let (start, patience) = (judge.now().await, judge.request.patience());
    let failed = [&like, &failure.first].map(|it| (it.case.text.clone(), it.clone()));
    let mut shrinker = Shrinker {
        judge,
        like: &like,
        limit,
        stand_in: like.classic_mistake(),
        failed: failed.into_iter().collect(),
        tried: FastSet::default(),
    };

    let mut found = None;
    if shrinker.stand_in.is_some() {
        found = shrinker.smallest(failure, start + patience / 2).await;
        shrinker.stand_in = None;
        shrinker.tried.clear();
    }
    if found.is_none() {
        found = shrinker.smallest(failure, start + patience).await;
    }
    let Some(mut found) = found else { return };

    if hangs && found.trial.case.text != like.case.text {
        // Shrinking gave up on each run early, so the claim is put to the whole time-out.
        found.trial = judge.run(&found.trial.case, judge.request.limit()).await;
        if !found.trial.fails_like(&like) {
            return;
        }
    }
    *failure = found;
}

struct Shrinker<'a> {
    judge: &'a mut Judge,
    /// The run whose fault has to be kept.
    like: &'a Trial,
    /// How long one run may take.
    limit: Duration,
    /// The classic mistake that is asked in place of the program: its part, and its place in the list.
    stand_in: Option<(Part, usize)>,
    /// The runs that have shown the fault, by their input.
    failed: FastMap<String, Trial>,
    tried: FastSet<String>,
}

/// A failing input, made as small as there was time for.
struct Descent {
    case: Case,
    ran_out_of_time: bool,
}

impl Shrinker<'_> {
    /// Shrinks the failing input, and then fresh ones if it stays large. The result is `None` if
    /// the program does not fail on it, which only a stand-in can bring about.
    async fn smallest(&mut self, failure: &Failure, deadline: Duration) -> Option<Failure> {
        let start = self.judge.now().await;
        let time = deadline.saturating_sub(start);
        let mut best = self.descend(failure.trial.case.clone(), start + time / 2).await;
        let mut first = failure.first.case.clone();
        let is_ours = matches!(first.origin, Origin::Generated { .. });
        let can_be_small = self.judge.generate(FRESH_SCALES[0]).is_some_and(|it| it.is_small());
        for (tries, scale) in FRESH_SCALES.into_iter().cycle().take(FRESH_TRIES).enumerate() {
            let (spoils, is_large, _) = self.rank(&best.case);
            let is_free = self.stand_in.is_some() && is_ours && tries < FREE_TRIES;
            let is_late = self.judge.now().await > start + time * 3 / 4;
            if !(spoils || (is_large && can_be_small) || is_free) || is_late {
                break;
            }
            let Some(fresh) = self.judge.generate(scale) else { continue };
            if self.fails(&fresh).await {
                let small = self.descend(fresh.clone(), deadline).await;
                if self.rank(&small.case) < self.rank(&best.case) {
                    (best, first) = (small, fresh);
                }
            }
        }
        if best.ran_out_of_time {
            best = self.descend(best.case, deadline).await;
        }
        let Descent { case, ran_out_of_time } = best;
        let trial = self.same_failure(&case).await?;
        let first = self.same_failure(&first).await?;
        Some(Failure { trial, first, ran_out_of_time, hints: Vec::new(), ..*failure })
    }

    /// Lower is better: an input that spoils nothing, then a small one, then a short one.
    fn rank(&self, case: &Case) -> (bool, bool, usize) {
        (self.judge.secrets.spoiled_by(case), !case.is_small(), case.text.len())
    }

    /// Whether the stand-in, or else the program, goes wrong on a case.
    async fn fails(&mut self, case: &Case) -> bool {
        let Some((part, index)) = self.stand_in else {
            return self.same_failure(case).await.is_some();
        };
        case.shows_mistake(part, index)
    }

    /// The program's run on a case, if it shows the fault.
    async fn same_failure(&mut self, case: &Case) -> Option<Trial> {
        if !self.failed.contains_key(&case.text) {
            let trial = self.judge.run(case, self.limit).await;
            if trial.fails_like(self.like) {
                self.failed.insert(case.text.clone(), trial);
            }
        }
        self.failed.get(&case.text).cloned()
    }

    /// Takes the first simpler candidate that still fails, again and again.
    async fn descend(&mut self, mut best: Case, deadline: Duration) -> Descent {
        let mut resume = 0;
        'simpler: loop {
            let current = best.clone();
            self.judge.observer.progress(&format!("shrinking: {} bytes", current.text.len()));
            // Cuts much bolder than the last good one have just failed, so they go to the back.
            let candidates =
                || current.input.solver.shrink(current.input.text.as_str()).enumerate();
            for (index, candidate) in candidates().skip(resume).chain(candidates().take(resume)) {
                if self.judge.now().await > deadline {
                    return Descent { case: best, ran_out_of_time: true };
                }
                if !is_simpler(&candidate, &current.text) || !self.tried.insert(candidate.clone()) {
                    continue;
                }
                let Some(case) = best.shrunk_to(&candidate) else { continue };
                let newly_spoils = self.rank(&case).0 && !self.rank(&best).0;
                if !newly_spoils && self.fails(&case).await {
                    (best, resume) = (case, index / 2);
                    continue 'simpler;
                }
            }
            return Descent { case: best, ran_out_of_time: false };
        }
    }
}
