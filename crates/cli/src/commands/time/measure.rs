//! Timing a puzzle on one input.

use std::ops::Deref;
use std::time::Duration;

use common::Entry;
pub use host::timing::Spread;

use crate::diagnosis::BadInput;
use crate::own::Hosted;
use crate::solve::{Outcome, Run, Solved, guard};

/// What a puzzle costs, and on which input.
#[derive(Clone, Debug)]
pub struct Timing {
    costs: host::timing::Timing,
    /// Whether only the whole was timed, as with the user's program.
    is_whole: bool,
    /// Tells this input from others.
    pub fingerprint: String,
}

impl Timing {
    /// The median of parsing alone, if that is known.
    pub fn parse(&self) -> Option<Duration> {
        (!self.is_whole).then_some(self.parse)
    }

    /// The most heap that was held at once, if that is known.
    pub fn peak_bytes(&self) -> Option<usize> {
        (!self.is_whole).then_some(self.peak_bytes)
    }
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
    let printed = run.parsed.printed();
    let costs = guard(|| match (Hosted::of(&*run.parsed.solver), printed) {
        (Some(hosted), _) => hosted.measure(&parts),
        (_, Some(printed)) => host::timing::measure_whole(|| printed.time_again()),
        _ => host::timing::measure(|| run.parsed.again(entry), &parts),
    });
    let costs = costs.map_err(|error| BadInput::plain(&error))?;
    let fingerprint = fingerprint(run.parsed.text.as_str());
    Ok(Some(Timing { costs, is_whole: printed.is_some(), fingerprint }))
}

/// The FNV-1a hash, which unlike the standard library's stays the same from one build to the next.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
