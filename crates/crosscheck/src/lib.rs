//! Runs somebody else's solution, and judges its answers. Nothing here prints.
//!
//! [`run`] goes through these steps, each of which is a module:
//!
//! | Step | Does |
//! | --- | --- |
//! | `scratch` | Copies the user's folders, so that the program cannot harm them |
//! | `environment` | Keeps the session token and the real build folders from it |
//! | `feed` | Finds out how the program takes its input, and which input is the user's |
//! | `survey` | Finds out which parts it solves and where it prints them, from a few runs |
//! | `search` | Has the `judge` try one [`Case`] after another, until there is a fault |
//! | `triage` | Tells a bug from a program that is bound to the official size |
//! | `shrink` | Makes the failing input small |
//! | `appraise` | Names the mistake, and tries it at the official size |
//!
//! [`Guess`] judges an answer with no program behind it.

mod appraise;
mod case;
mod clues;
mod environment;
mod feed;
mod finding;
mod guess;
#[cfg(unix)]
mod home;
pub mod interrupt;
mod judge;
mod output;
mod process;
mod program;
mod request;
mod scratch;
mod search;
mod shrink;
mod survey;
mod triage;
mod trial;

use anyhow::Result;

pub use crate::case::{Case, Origin, Secrets};
pub use crate::finding::{Failure, Feed, Finding, OfficialSize, Outcome, Tally};
pub use crate::guess::{Guess, Verdict};
use crate::judge::Judge;
pub use crate::output::{Got, Output, Reader, other_part, pattern};
pub use crate::process::{Ending, Finished};
pub use crate::request::{LEAST_PATIENCE, Observer, Request, Tokens};
pub use crate::trial::{Fault, Trial};

/// Looks for a small input on which a program is wrong.
///
/// This takes over Ctrl-C and, on Linux, stops every child of this process after each run.
pub fn run(request: &Request, observer: &dyn Observer) -> Result<Outcome> {
    let mut judge = Judge::new(request, observer)?;
    let own = feed::discover(&mut judge)?;
    let mut finding = match survey::survey(&mut judge, &own)? {
        survey::Habit::IgnoresInput => Finding::IgnoresInput,
        survey::Habit::Ordinary { generated } => search::search(&mut judge, own, generated)?,
    };
    let searched = judge.tally.cases;
    match &mut finding {
        Finding::Fault(failure) => {
            shrink::shrink(&mut judge, failure)?;
            appraise::appraise(&mut judge, failure)?;
        }
        Finding::Unreadable(trial) => appraise::unspoil(&mut judge, trial)?,
        Finding::Agrees | Finding::IgnoresInput => {}
    }
    judge.tally.cases = searched;
    Ok(judge.finish(finding))
}
