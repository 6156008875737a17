//! What is shown and kept of a fault.

use std::path::PathBuf;

use common::Part;
use judge::Origin;
use judge::crosscheck::{Evidence, Failure};
use store::Inputs;

use super::keep;
use super::report::Report;
use crate::guard::hushed;

/// The evidence of a failure, and how to come back to it.
pub struct Record<'a> {
    pub evidence: Evidence<'a>,
    pub working: String,
    /// Where the input was saved, unless it is the user's own.
    pub saved: Option<PathBuf>,
    pub replay: String,
}

impl<'a> Report<'a> {
    pub fn record(&self, failure: &'a Failure, inputs: Option<&Inputs>) -> Record<'a> {
        let is_locked = self.options.is_locked(self.entry.event, self.entry.day, Part::Two);
        let evidence = self.outcome.evidence(failure, is_locked);
        let working = (!self.options.no_spoilers).then(|| hushed(|| evidence.working()));
        let inputs = inputs.filter(|all| all.protect().is_ok());
        let save = || keep::save(self.entry, &failure.trial.case, inputs);
        let saved = may_keep(failure, inputs).then(save).flatten();
        let replay = self.tokens.hide(&keep::replay(self, saved.as_deref()));
        Record { evidence, working: working.unwrap_or_default(), saved, replay }
    }
}

/// Whether the failing input may be saved. Most of a file of the user's may not, and outside the inputs
/// folder, where git would see it, nor may more than a scrap.
fn may_keep(Failure { trial, first, .. }: &Failure, inputs: Option<&Inputs>) -> bool {
    let (Origin::Own(name) | Origin::Saved(name)) = &first.case.origin else { return true };
    let is_cut = matches!(trial.case.origin, Origin::Drill)
        || 2 * trial.case.text.len() <= first.case.text.len();
    keep::is_finding(name.as_ref()) || (is_cut && (inputs.is_some() || trial.case.is_small()))
}
