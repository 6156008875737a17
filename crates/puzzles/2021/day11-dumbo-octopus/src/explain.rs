//! The working: the grid and the count of flashes after a few steps, and how the run ends.

use common::prelude::*;
use common::text::join;

use crate::{Cavern, Fate, OPENING_STEPS, PERIOD, Progress};

/// The most rows, and columns, of a grid that are shown.
const SHOWN: usize = 12;

impl Explain for Cavern {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.energy.width(), self.energy.height());
        let most = out.limit(SHOWN);
        let corner = if width.max(height) > most { " Only the top left is drawn." } else { "" };
        out.line(format_args!(
            "{width}×{height} octopuses. After a step, a 0 has just flashed.{corner}"
        ));

        out.part(Part::One, |out| {
            // A grid that is too large for the solver is not stepped through.
            self.part_one()?;
            let mut progress = Progress::new(self.energy.clone());
            let mut panels = vec![panel(&progress, most)];
            for step in [1, 2, 3, 10, OPENING_STEPS] {
                if progress.fate.is_none() {
                    progress = progress.until(step);
                    panels.push(panel(&progress, most));
                }
            }
            side_by_side(&panels, out);
            if progress.fate == Some(Fate::Together) {
                out.line(format_args!("From there on, all flash together every {PERIOD} steps."));
            }
            Ok(())
        });

        out.part(Part::Two, |out| {
            let step = self.ending().common_flash()?;
            let mut progress = Progress::new(self.energy.clone());
            let mut panels = Vec::new();
            for shown in step.saturating_sub(3)..=step {
                progress = progress.until(shown);
                panels.push(panel(&progress, most));
            }
            side_by_side(&panels, out);
            Ok(())
        });
    }
}

/// The step, at most so many rows and columns of the grid, and the flashes so far, as lines.
fn panel(progress: &Progress, most: usize) -> Vec<String> {
    let rows = progress.energy.rows().take(most).map(|row| join(row.iter().take(most), ""));
    let mut lines = vec![format!("step {}", progress.step)];
    lines.extend(rows);
    lines.push(format!("{} so far", progress.flashes));
    lines
}

fn side_by_side(panels: &[Vec<String>], out: &mut Explanation) {
    for line in 0..panels[0].len() {
        out.line(join(panels.iter().map(|panel| format!("{:14}", panel[line])), " "));
    }
}
