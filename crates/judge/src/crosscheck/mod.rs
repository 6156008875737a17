//! Looking for a small input on which somebody else's program is wrong.
//!
//! A [`Search`] runs nothing itself. It offers an input and is told what came of it, so the one who
//! answers may be a process, a web worker or a person. It goes through these stages:
//!
//! | Stage | Does |
//! | --- | --- |
//! | `survey` | Finds out which parts the program solves and where it prints them, from a few runs |
//! | `search` | Has the [`Judge`] try one [`Case`](crate::Case) after another, until there is a fault |
//! | `triage` | Tells a bug from a program that is bound to the official size |
//! | `drill` | Looks for one rule that the program breaks, where the puzzle has a tiny input for each |
//! | `shrink` | Makes the failing input small |
//! | `appraise` | Names the mistake, and tries it at the official size |
//!
//! The [`Conclusion`] puts its verdict in words, and gives the [`Evidence`] that may be shown.

mod appraise;
mod drill;
mod evidence;
mod finding;
mod front;
mod judge;
mod machine;
mod request;
mod run;
mod search;
mod shrink;
mod survey;
#[cfg(test)]
mod tests;
mod triage;
mod trial;
mod verdict;

use anyhow::Result;

pub use self::evidence::Evidence;
pub use self::finding::{Conclusion, Failure, Feed, Finding, OfficialSize, Tally};
pub use self::front::Front;
pub use self::judge::Judge;
pub use self::machine::{Search, Step, Waiting};
pub use self::request::{Observer, Request};
pub use self::run::{Ending, Endings, Finished, MAX_OUTPUT_MIB, Offer, Status};
pub use self::trial::{Fault, Trial};

/// Goes through the stages.
async fn conclude(mut judge: Judge) -> Result<Conclusion> {
    let own = judge.request.inputs.clone();
    let mut finding = match survey::survey(&mut judge, &own).await {
        survey::Habit::IgnoresInput => Finding::IgnoresInput,
        survey::Habit::Ordinary { generated } => search::search(&mut judge, own, generated).await?,
    };
    let searched = judge.tally.cases;
    if let Some(failure) = drill::drill(&mut judge, &finding).await {
        return Ok(judge.finish(Finding::Fault(Box::new(failure))));
    }
    match &mut finding {
        Finding::Fault(failure) => {
            shrink::shrink(&mut judge, failure).await;
            appraise::appraise(&mut judge, failure).await;
        }
        Finding::Unreadable(trial) => appraise::unspoil(&mut judge, trial).await,
        Finding::Agrees | Finding::IgnoresInput => {}
    }
    judge.tally.cases = searched;
    Ok(judge.finish(finding))
}
