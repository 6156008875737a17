//! Timing a puzzle on one input.

use std::ops::Deref;

use common::Entry;
pub use host::timing::Spread;

use crate::diagnosis::BadInput;
use crate::own::Hosted;
use crate::solve::{Outcome, Run, Solved, guard};

/// What a puzzle costs, and on which input.
#[derive(Clone, Debug)]
pub struct Timing {
    costs: host::timing::Timing,
    /// Tells this input from others.
    pub fingerprint: String,
}

impl Deref for Timing {
    type Target = host::timing::Timing;

    fn deref(&self) -> &Self::Target {
        &self.costs
    }
}

/// Times the parse and the parts of a run whose answers are good; `None` if there are none yet.
pub fn measure(entry: &Entry, run: &Run) -> Result<Option<Timing>, BadInput> {
    let is_solved = |it: &&Solved| !matches!(it.outcome, Outcome::Unsolved | Outcome::NoSuchPart);
    let parts: Vec<_> = run.parts.iter().filter(is_solved).map(|it| it.part).collect();
    if parts.is_empty() {
        return Ok(None);
    }
    let costs = guard(|| match Hosted::of(&*run.parsed.solver) {
        Some(hosted) => hosted.measure(&parts),
        None => host::timing::measure(|| run.parsed.again(entry), &parts),
    });
    let costs = costs.map_err(|error| BadInput::plain(&error))?;
    Ok(Some(Timing { costs, fingerprint: fingerprint(run.parsed.text.as_str()) }))
}

/// The FNV-1a hash, which unlike the standard library's stays the same from one build to the next.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
