//! The working: how many cubes are on after each of the first steps, and at stages after that.

use std::fmt;

use common::prelude::*;
use common::text::counted;

use crate::{CORE, Cuboid, Reboot, Step, budget, clipped, lit};

/// The most rows for each part.
const ROWS: usize = 20;

impl Explain for Reboot {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let steps = &self.steps;
        out.line(format_args!("{}, counted from 1.", counted(steps.len(), "step")));
        out.part(Part::One, |out| {
            let inside = clipped(steps, CORE);
            out.line(format_args!("{} of them reach the region {CORE}.", inside.len()));
            let lines = (1..).zip(steps).filter(|(_, step)| step.cuboid.meets(&CORE));
            let stages = lines.zip(1..).map(|((line, _), count)| (line, &inside[..count]));
            running_totals(stages.take(out.limit(ROWS)), "what it does in the region", out)
        });
        out.part(Part::Two, |out| {
            // A long list goes by stages, from the first step that leaves the region.
            let inner = steps.iter().take_while(|step| CORE.contains(&step.cuboid)).count();
            let is_whole = steps.len() <= out.limit(ROWS);
            let is_stage =
                |count: usize| count > inner && (count <= inner + 10 || count.is_multiple_of(50));
            let shown = (1..=steps.len()).filter(|&count| is_whole || is_stage(count));
            let stages = shown.map(|count| (count, &steps[..count]));
            running_totals(stages.take(out.limit(ROWS)), "what it does", out)
        });
    }
}

/// A row for each list of steps, which is about its last step and has that one's number in the
/// file.
fn running_totals<'a>(
    stages: impl Iterator<Item = (usize, &'a [Step])>,
    heading: &str,
    out: &mut Explanation,
) -> Result<()> {
    let budget = &mut budget();
    let mut rows = Vec::new();
    let (mut total, mut counted) = (0, 0);
    for (line, steps) in stages {
        for (index, step) in steps.iter().enumerate().skip(counted) {
            // A step changes nothing outside its own cuboid.
            budget.spend(8 * index)?;
            total -= lit(&clipped(&steps[..index], step.cuboid), budget)?;
            total += if step.on { step.cuboid.volume() } else { 0 };
        }
        counted = steps.len();
        rows.push([line.to_string(), total.to_string(), steps[counted - 1].to_string()]);
    }
    out.table(["step", "on after it", heading], rows, usize::MAX);
    Ok(())
}

impl Cuboid {
    /// Whether this reaches at least as far as `other` both ways along one axis.
    pub(crate) fn spans(&self, other: &Self, axis: usize) -> bool {
        self.low[axis] <= other.low[axis] && other.high[axis] <= self.high[axis]
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.spans(other, axis))
    }
}

impl fmt::Display for Cuboid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.low, self.high);
        write!(f, "x={x0}..{x1},y={y0}..{y1},z={z0}..{z1}")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.on { "on" } else { "off" }, self.cuboid)
    }
}
