//! The working: how many cubes are on after each of the first steps, and at stages after that.

use common::prelude::*;
use common::text::counted;

use crate::{CORE, Reboot, Step, lit};

/// Each row is counted afresh, so there are none between this step and the last.
const LAST_STAGE: usize = 1000;

pub(crate) fn explain(reboot: &Reboot, out: &mut Explanation) {
    let (steps, clipped) = (&reboot.steps, reboot.core_steps());
    out.line(format_args!(
        "{}, counted from 1, of which {} reach the region {CORE}.",
        counted(steps.len(), "step"),
        clipped.len()
    ));

    out.part(Part::One, |out| {
        let total = reboot.lit_in_core()?;
        let lines = (1..).zip(steps).filter(|(_, step)| step.cuboid.meets(&CORE));
        let lines: Vec<usize> = lines.map(|(line, _)| line).collect();
        let rows = (1..=clipped.len()).map(|count| (lines[count - 1], &clipped[..count]));
        running_totals(out, rows.take(20), "what it does in the region");
        out.line(format_args!("In the end, {total} cubes are on within the region."));
        Ok(())
    });
    out.part(Part::Two, |out| {
        let total = reboot.part_two()?;
        // The opening steps that lie inside the region give the same totals as above.
        let inner = steps.iter().take_while(|step| CORE.contains(&step.cuboid)).count();
        let stages = (inner + 1..=inner + 10).chain((50..).step_by(50).filter(|&n| n > inner + 10));
        let stages = stages.take_while(|&count| count <= steps.len().min(LAST_STAGE));
        running_totals(out, stages.take(18).map(|count| (count, &steps[..count])), "what it does");
        out.line(format_args!("In the end, {total} cubes are on."));
        Ok(())
    });
}

/// A row for the last of each list of steps, with its number in the file.
fn running_totals<'a>(
    out: &mut Explanation,
    stages: impl Iterator<Item = (usize, &'a [Step])>,
    heading: &str,
) {
    let row = |(line, steps): (usize, &[Step])| {
        let total = lit(steps).map_or_else(|error| error.to_string(), |total| total.to_string());
        [line.to_string(), total, steps[steps.len() - 1].to_string()]
    };
    let rows: Vec<_> = stages.map(row).collect();
    if !rows.is_empty() {
        out.table(["step", "on after it", heading], rows, usize::MAX);
    }
}
