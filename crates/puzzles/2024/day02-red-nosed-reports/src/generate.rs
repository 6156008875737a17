//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{lines, sublists};
use common::text::{join, unlines};

use crate::{Level, Reports};

impl Generate for Reports {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let safe_share = rng.range(20..=60);
        unlines((0..scale.count(1000, 4)).map(|_| {
            let faults = if rng.percent(safe_share) { 0 } else { *rng.pick(&[1, 2, 2, 2, 3]) };
            join(report(rng, faults), " ")
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.0.iter().all(|levels| matches!(levels.len(), 5..=8)),
            "a report has 5 to 8 levels"
        );
        ensure!(self.0.items().iter().all(|level| matches!(level, 1..=99)), "levels are 1 to 99");
        Ok(())
    }

    /// Fewer reports, then lower levels, and then fewer levels in the first report.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let lowered = |levels: &[Level]| {
            let least = levels.iter().copied().fold(Level::MAX, Level::min);
            join(levels.iter().map(|level| level.abs_diff(least).saturating_add(1)), " ")
        };
        let shorter = sublists(&self.0[0]).map(|first| {
            unlines([join(first, " ")].into_iter().chain(input.lines().skip(1).map(String::from)))
        });
        lines(input).chain([unlines(self.0.iter().map(lowered))]).chain(shorter)
    }
}

/// A report with up to this many bad steps. They favour the ends, where programs go wrong.
fn report(rng: &mut Rng, faults: usize) -> Vec<Level> {
    let mut steps: Vec<Level> = (0..rng.range(4..=7)).map(|_| rng.range(1..=3)).collect();
    for _ in 0..faults {
        let places = [0, rng.below(steps.len()), steps.len() - 1];
        steps[*rng.pick(&places)] = *rng.pick(&[-3, -2, -1, 0, 0, 4, 4, 5, 6, 7]);
    }
    let sign = *rng.pick(&[-1, 1]);
    let mut levels = vec![0];
    for step in steps {
        levels.push(levels[levels.len() - 1] + sign * step);
    }
    let [low, high] = [Level::min, Level::max].map(|end| levels.iter().copied().fold(0, end));
    let start = rng.range(1 - low..=99 - high);
    levels.iter().map(|level| start + level).collect()
}
