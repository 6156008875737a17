//! Running a puzzle many times over, with a stopwatch.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Entry, Part};

use crate::diagnosis::BadInput;
use crate::solve::{Outcome, Run, Solved, guard};

/// A puzzle is run for this long, or for [`FEW_RUNS`] if those take longer.
const BUDGET: Duration = Duration::from_millis(100);
const FEW_RUNS: usize = 5;
/// Past this, no further run starts.
const PATIENCE: Duration = Duration::from_secs(3);

/// How the times of many runs are spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub min: Duration,
    /// A quarter of the runs were quicker than this.
    pub low: Duration,
    pub median: Duration,
    /// A quarter of the runs were slower than this.
    pub high: Duration,
}

impl Spread {
    /// The spread of at least one time.
    fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<_> = times.collect();
        times.sort_unstable();
        let [min, low, median, high] =
            [0, 1, 2, 3].map(|quarters| times[times.len() * quarters / 4]);
        Self { min, low, median, high }
    }
}

/// What a puzzle costs on one input.
#[derive(Clone, Debug)]
pub struct Timing {
    /// Parsing, the parts, and freeing what was parsed.
    pub whole: Spread,
    /// The median of parsing alone.
    pub parse: Duration,
    /// The median of each part that is solved.
    pub parts: [Option<Duration>; 2],
    pub peak_bytes: usize,
    pub runs: usize,
    /// Tells this input from others.
    pub fingerprint: String,
}

/// Times the parse and the parts of a run whose answers are good; `None` if there are none yet.
pub fn measure(entry: &Entry, run: &Run) -> Result<Option<Timing>, BadInput> {
    let is_solved = |it: &&Solved| !matches!(it.outcome, Outcome::Unsolved | Outcome::NoSuchPart);
    let parts: Vec<_> = run.parts.iter().filter(is_solved).map(|it| it.part).collect();
    if parts.is_empty() {
        return Ok(None);
    }

    let lap = || {
        let mut lap = Lap::default();
        let start = Instant::now();
        let solver = run.parsed.again(entry)?;
        lap.parse = start.elapsed();
        let mut before = lap.parse;
        for &part in &parts {
            drop(black_box(solver.solve(part)));
            let after = start.elapsed();
            lap.parts[part.index()] = after.saturating_sub(before);
            before = after;
        }
        drop(solver);
        Ok(Lap { whole: start.elapsed(), ..lap })
    };
    let (laps, peak_bytes) = guard(|| {
        let laps = repeat(lap)?;
        // Counting takes time, so it has a run of its own, after those that are timed.
        Ok((laps, heap::peak_during(|| drop(lap()))))
    })
    .map_err(|error| BadInput::plain(&error))?;

    let median = |of: &dyn Fn(&Lap) -> Duration| Spread::of(laps.iter().map(of)).median;
    Ok(Some(Timing {
        whole: Spread::of(laps.iter().map(|lap| lap.whole)),
        parse: median(&|lap| lap.parse),
        parts: Part::BOTH
            .map(|part| parts.contains(&part).then(|| median(&|lap| lap.parts[part.index()]))),
        peak_bytes,
        runs: laps.len(),
        fingerprint: fingerprint(run.parsed.text.as_str()),
    }))
}

/// The times of one run.
#[derive(Default)]
struct Lap {
    parse: Duration,
    parts: [Duration; 2],
    whole: Duration,
}

fn repeat(lap: impl Fn() -> Result<Lap>) -> Result<Vec<Lap>> {
    let start = Instant::now();
    let mut laps = vec![lap()?];
    while start.elapsed() < if laps.len() < FEW_RUNS { PATIENCE } else { BUDGET } {
        laps.push(lap()?);
    }
    Ok(laps)
}

/// The FNV-1a hash, which unlike the standard library's stays the same from one build to the next.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
