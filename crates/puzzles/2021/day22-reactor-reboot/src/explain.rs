//! The working: how many cubes are on after each of the first steps, and at stages after that.

use common::prelude::*;
use common::text::counted;

use crate::{CORE, Reboot, Step, budget, lit};

/// The most rows for each part.
const ROWS: usize = 20;

/// Each row is counted afresh, so an abridged table has none between this step and the last.
const LAST_STAGE: usize = 1000;

/// The work charged for each step of a row, which bounds a table of all the rows.
const STEP_COST: usize = 100;

impl Explain for Reboot {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (steps, clipped) = (&self.steps, self.core_steps());
        out.line(format_args!(
            "{}, counted from 1, of which {} reach the region {CORE}.",
            counted(steps.len(), "step"),
            clipped.len()
        ));

        out.part(Part::One, |out| {
            // Steps that are too much for the solver are not counted again and again.
            self.lit_in_core()?;
            let lines = (1..).zip(steps).filter(|(_, step)| step.cuboid.meets(&CORE));
            let lines: Vec<usize> = lines.map(|(line, _)| line).collect();
            let rows = (1..=clipped.len()).map(|count| (lines[count - 1], &clipped[..count]));
            running_totals(out, rows.take(out.limit(ROWS)), "what it does in the region");
            Ok(())
        });
        out.part(Part::Two, |out| {
            self.part_two()?;
            // A long list goes by stages, from the first step that leaves the region.
            let inner = steps.iter().take_while(|step| CORE.contains(&step.cuboid)).count();
            let is_whole = steps.len() <= out.limit(ROWS);
            let is_stage =
                |count: usize| count > inner && (count <= inner + 10 || count.is_multiple_of(50));
            let shown = (1..=steps.len().min(out.limit(LAST_STAGE)))
                .filter(|&count| is_whole || is_stage(count));
            running_totals(
                out,
                shown.take(out.limit(ROWS)).map(|count| (count, &steps[..count])),
                "what it does",
            );
            Ok(())
        });
    }
}

/// A row for the last of each list of steps, with its number in the file. The rows share one
/// budget, and stop when it is spent.
fn running_totals<'a>(
    out: &mut Explanation,
    stages: impl Iterator<Item = (usize, &'a [Step])>,
    heading: &str,
) {
    let budget = &mut budget();
    let row = |(line, steps): (usize, &[Step])| {
        budget.spend(STEP_COST * steps.len()).ok()?;
        let total = lit(steps, budget).ok()?;
        Some([line.to_string(), total.to_string(), steps[steps.len() - 1].to_string()])
    };
    let rows: Vec<_> = stages.map_while(row).collect();
    if !rows.is_empty() {
        out.table(["step", "on after it", heading], rows, usize::MAX);
    }
}
