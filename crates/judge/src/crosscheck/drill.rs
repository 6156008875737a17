//! Naming the one rule that a faulty program breaks, by the puzzle's [drills](common::Generate::drills).
//!
//! A program may rely on more than a drill gives it. So it is first tried on the control, from which
//! every other drill differs by one rule, and a failure there proves nothing.

use std::time::Duration;

use super::finding::{Failure, Finding};
use super::judge::Judge;
use super::trial::{Fault, Trial};
use crate::case::{Case, Origin};

/// The first drill that the program fails, if it has a fault and is right on the control.
pub async fn drill(judge: &mut Judge, finding: &Finding) -> Option<Failure> {
    let first = match finding {
        Finding::Fault(failure) => &failure.first,
        // A machine's diagnostics can make its output unreadable.
        Finding::Unreadable(trial) => trial,
        Finding::Agrees | Finding::IgnoresInput => return None,
    };
    let deadline = judge.now().await + 2 * judge.request.patience();
    let mut drills = judge.request.entry.drills().into_iter();
    let control = run(judge, &drills.next()?.input, judge.request.limit()).await?;
    if !control.agrees() {
        return None;
    }
    let limit = (control.run.time * 10).max(Duration::from_secs(2)).min(judge.request.limit());
    for drill in drills {
        if judge.now().await > deadline {
            let more = judge.front.seconds();
            judge.remark(&format!(
                "there was no time to test every rule by itself; {more} allows more"
            ));
            break;
        }
        judge.observer.progress("testing one rule at a time");
        let trial = run(judge, &drill.input, limit).await?;
        if matches!(trial.fault, Some(Fault::Unclear(_))) {
            break;
        }
        if !trial.agrees() {
            let hint =
                format!("This input tests {}. One without that comes out right.", drill.rule);
            return Some(Failure { first: first.clone(), hints: vec![hint], ..Failure::of(trial) });
        }
    }
    None
}

async fn run(judge: &mut Judge, input: &str, limit: Duration) -> Option<Trial> {
    let case = Case::read(judge.request.entry, Origin::Drill, input).ok()?;
    judge.can_judge(&case).then_some(())?;
    Some(judge.run(&case, limit).await)
}
