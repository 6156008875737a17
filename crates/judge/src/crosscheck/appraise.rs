//! What else can be said of a fault: which known slip it is, and whether real inputs would meet it.

use super::finding::{Failure, OfficialSize};
use super::judge::Judge;
use super::trial::{Fault, Trial};
use crate::case::Origin;

/// The most inputs of official size that are tried.
const OFFICIAL_TRIES: usize = 20;

/// Fills in the failure's hints, and whether it shows at the official size.
pub async fn appraise(judge: &mut Judge, failure: &mut Failure) {
    failure.is_too_slow = is_too_slow(judge, failure);
    let mut witnesses = vec![failure.first.clone()];
    failure.official_size = match failure.first.case.origin {
        Origin::Own(_) | Origin::Saved(_) if is_like_official(judge, &failure.first) => {
            OfficialSize::Shows
        }
        Origin::Generated { scale, .. } if scale >= 1.0 => OfficialSize::Shows,
        _ if judge.tally.agreed == 0 && !failure.trial.answered() => OfficialSize::Untried,
        _ => try_official_size(judge, &failure.trial, &mut witnesses).await,
    };
    // On a tiny input many slips give the same answer, so a hint has to fit the larger ones too.
    failure.hints = failure.trial.hints();
    for witness in witnesses.iter().filter(|it| it.case.text != failure.trial.case.text) {
        if !failure.hints.is_empty() {
            let fitting = witness.hints();
            failure.hints.retain(|hint| fitting.contains(hint));
        }
    }
}

/// Whether a time-out comes of the input's size. An endless loop shrinks to an input that is far
/// smaller than some that the program has solved.
fn is_too_slow(judge: &Judge, Failure { trial, first, .. }: &Failure) -> bool {
    let tally = &judge.tally;
    let stays_large = 4 * trial.case.text.len() > tally.largest
        && judge.official_size.is_some_and(|size| 2 * first.case.text.len() >= size);
    trial.fault == Some(Fault::TimedOut)
        && tally.agreed > 0
        && !tally.solved_official
        && tally.right_on_own.is_none()
        && (tally.merely_slow || stays_large)
}

/// Puts a run that can be shown in the place of one whose output would give an answer away.
pub async fn unspoil(judge: &mut Judge, trial: &mut Trial) {
    for scale in [0.05, 1.0] {
        if judge.secrets.spoiled_by(&trial.case)
            && let Some(case) = judge.generate(scale)
        {
            let other = judge.run(&case, judge.request.limit()).await;
            if other.fails_like(trial) {
                *trial = other;
            }
        }
    }
}

fn is_like_official(judge: &mut Judge, trial: &Trial) -> bool {
    judge.generate(1.0).is_some_and(|official| 2 * trial.case.text.len() >= official.text.len())
}

/// Tries inputs of official size until one fails in the same way, which joins the witnesses.
async fn try_official_size(
    judge: &mut Judge,
    like: &Trial,
    witnesses: &mut Vec<Trial>,
) -> OfficialSize {
    judge.observer.progress("trying inputs of the official size");
    let deadline = judge.now().await + judge.request.patience() / 2;
    let mut tried = 0;
    while tried < OFFICIAL_TRIES && judge.now().await < deadline {
        let Some(case) = judge.generate(1.0) else { break };
        let trial = judge.run(&case, judge.request.limit()).await;
        if trial.fails_like(like) {
            witnesses.push(trial);
            return OfficialSize::Shows;
        }
        tried += usize::from(trial.agrees());
        if !trial.agrees() {
            // Another fault hides this one.
            break;
        }
    }
    if tried == 0 { OfficialSize::Untried } else { OfficialSize::Absent(tried) }
}
