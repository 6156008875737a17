//! Timings that are kept, and how new ones compare with them.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::Entry;
use serde_json::{Value, json};
use store::{BASELINES, Inputs};

use super::measure::{Spread, Timing};
use crate::json::nanos;

/// Raised only by a change that an older reader would misread.
const VERSION: u64 = 1;

/// The least change that counts. Processes differ by about this much even when each is steady.
const NOISE: f64 = 0.05;

const BUILD: &str = if cfg!(debug_assertions) { "dev" } else { "release" };

/// A name that is safe as a file's.
pub fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let is_safe =
        (1..=64).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain);
    is_safe.then(|| name.to_owned()).ok_or("a name is up to 64 letters, digits, `-`, `_` and `.`")
}

/// A named set of timings, at most one to a day.
pub struct Baseline {
    pub path: PathBuf,
    pub exists: bool,
    document: Value,
}

impl Baseline {
    /// The baseline of this name; an empty one if there is none. A damaged file is an error, so
    /// that it is never written over.
    pub fn load(inputs: &Inputs, name: &str) -> Result<Self> {
        let path = inputs.root().join(BASELINES).join(format!("{name}.json"));
        let exists = path.symlink_metadata().is_ok();
        let read = || {
            let document: Value = serde_json::from_str(&store::read_stored(&path)?)?;
            let is_known = document["version"] == VERSION && document["days"].is_object();
            ensure!(is_known, "it is not a baseline of version {VERSION}");
            Ok(document)
        };
        let document = if exists { read() } else { Ok(json!({ "version": VERSION, "days": {} })) };
        let document = document.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { path, exists, document })
    }

    /// Puts in a day's timing, in memory. The other days stay.
    pub fn set(&mut self, entry: &Entry, timing: &Timing) {
        let Spread { min, low, median, high } = timing.whole;
        self.document["days"][entry.id()] = json!({
            "solution": entry.solution,
            "build": BUILD,
            "input": timing.fingerprint,
            "min_ns": nanos(min),
            "low_ns": nanos(low),
            "median_ns": nanos(median),
            "high_ns": nanos(high),
        });
    }

    pub fn write(&self, inputs: &Inputs) -> Result<()> {
        inputs.replace_file(&self.path, format!("{:#}\n", self.document).as_bytes())
    }

    /// How a timing compares with the one that is kept for its day.
    pub fn compare(&self, entry: &Entry, timing: &Timing) -> Comparison {
        let old = &self.document["days"][entry.id()];
        let times = ["min_ns", "low_ns", "median_ns", "high_ns"];
        let [Some(min), Some(low), Some(median), Some(high)] =
            times.map(|key| old[key].as_u64().map(Duration::from_nanos))
        else {
            return Comparison::Impossible("not in the baseline");
        };
        if old["input"] != timing.fingerprint {
            return Comparison::Impossible("another input");
        } else if old["build"] != BUILD {
            return Comparison::Impossible("another build profile");
        }
        let solution = old["solution"].as_str().filter(|&it| it != entry.solution);
        Comparison::Made {
            before: median,
            now: timing.whole.median,
            change: Change::between(Spread { min, low, median, high }, timing.whole),
            other_solution: solution.map(str::to_owned),
        }
    }
}

/// A day against a baseline.
#[derive(Clone, Debug)]
pub enum Comparison {
    /// The two medians, and the solution that gave the first if that was a different one.
    Made { before: Duration, now: Duration, change: Change, other_solution: Option<String> },
    /// Why there is nothing to compare with.
    Impossible(&'static str),
}

/// Whether two timings differ by more than noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Faster,
    Same,
    Slower,
}

impl Change {
    /// A change counts if the middle halves of the runs (their interquartile ranges) lie apart, and
    /// so do the minima, which a busy computer disturbs the least.
    fn between(before: Spread, now: Spread) -> Self {
        let is_clearly_less = |a: Spread, b: Spread| {
            a.high.mul_f64(1.0 + NOISE) < b.low && a.min.mul_f64(1.0 + NOISE) < b.min
        };
        if is_clearly_less(now, before) {
            Self::Faster
        } else if is_clearly_less(before, now) {
            Self::Slower
        } else {
            Self::Same
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Faster => "faster",
            Self::Same => "same",
            Self::Slower => "slower",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_beyond_the_noise_counts() {
        let spread = |times: [u64; 4]| {
            let [min, low, median, high] = times.map(Duration::from_micros);
            Spread { min, low, median, high }
        };
        for (now, change) in [
            ([80, 85, 90, 95], Change::Faster),
            ([120, 125, 130, 135], Change::Slower),
            ([103, 112, 113, 114], Change::Same),
            ([110, 112, 150, 190], Change::Same),
            ([101, 200, 210, 220], Change::Same),
        ] {
            assert_eq!(
                Change::between(spread([100, 102, 105, 110]), spread(now)),
                change,
                "{now:?}"
            );
        }
    }
}
