//! Running a puzzle many times over, with a stopwatch.

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::{Part, Result, Solver};

/// A puzzle is run for this long, or for [`FEW_RUNS`] if those take longer.
const BUDGET: Duration = Duration::from_millis(100);
const FEW_RUNS: usize = 5;
/// Past this, no further run starts.
const PATIENCE: Duration = Duration::from_secs(3);

/// How the times of many runs are spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The quickest.
    pub min: Duration,
    /// A quarter of the runs were quicker than this.
    pub low: Duration,
    /// Half were.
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
    /// The median of each part that was timed.
    pub parts: [Option<Duration>; 2],
    /// The most heap that was held at once.
    pub peak_bytes: usize,
    /// How many runs were timed.
    pub runs: usize,
}

/// The times of one run.
#[derive(Default)]
struct Lap {
    parse: Duration,
    parts: [Duration; 2],
    whole: Duration,
}

/// Times a parse and these parts.
pub fn measure(parse: impl Fn() -> Result<Box<dyn Solver>>, parts: &[Part]) -> Result<Timing> {
    let lap = || {
        let mut lap = Lap::default();
        let start = Instant::now();
        let solver = parse()?;
        lap.parse = start.elapsed();
        let mut before = lap.parse;
        for &part in parts {
            drop(black_box(solver.solve(part)));
            let after = start.elapsed();
            lap.parts[part.index()] = after.saturating_sub(before);
            before = after;
        }
        drop(solver);
        Ok(Lap { whole: start.elapsed(), ..lap })
    };
    let laps = repeat(lap)?;
    let median = |of: &dyn Fn(&Lap) -> Duration| Spread::of(laps.iter().map(of)).median;
    Ok(Timing {
        whole: Spread::of(laps.iter().map(|lap| lap.whole)),
        parse: median(&|lap| lap.parse),
        parts: Part::BOTH
            .map(|part| parts.contains(&part).then(|| median(&|lap| lap.parts[part.index()]))),
        // Counting takes time, so it has a run of its own, after those that are timed.
        peak_bytes: heap::peak_during(|| drop(lap())),
        runs: laps.len(),
    })
}

/// Times something that cannot be taken apart, and reports its own time. Only `whole` and `runs` mean
/// anything.
pub fn measure_whole(run: impl Fn() -> Result<Duration>) -> Result<Timing> {
    let laps = repeat(|| Ok(Lap { whole: run()?, ..Lap::default() }))?;
    let whole = Spread::of(laps.iter().map(|lap| lap.whole));
    Ok(Timing { whole, parse: Duration::ZERO, parts: [None; 2], peak_bytes: 0, runs: laps.len() })
}

fn repeat(lap: impl Fn() -> Result<Lap>) -> Result<Vec<Lap>> {
    let start = Instant::now();
    let mut laps = vec![lap()?];
    while start.elapsed() < if laps.len() < FEW_RUNS { PATIENCE } else { BUDGET } {
        laps.push(lap()?);
    }
    Ok(laps)
}
