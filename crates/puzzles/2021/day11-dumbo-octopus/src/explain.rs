//! The working: the grid and the count of flashes after a few steps, and how the run ends.

use common::prelude::*;
use common::text::join;

use crate::{Cavern, OPENING_STEPS, Octopuses};

/// The most rows, and columns, of a grid that are shown.
const SHOWN: usize = 12;

/// The grids that stand side by side.
const ABREAST: usize = 6;

impl Explain for Cavern {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.0.width(), self.0.height());
        let is_cut = width.max(height) > out.limit(SHOWN);
        let corner = if is_cut { " Only the top left is drawn." } else { "" };
        out.line(format_args!(
            "{width}×{height} octopuses. After a step, a 0 has just flashed.{corner}"
        ));
        out.part(Part::One, |out| {
            let opening = out.limit(3);
            let is_shown = |&step: &usize| step <= opening || step == 10 || step == OPENING_STEPS;
            show(&self.0, (0..=OPENING_STEPS).filter(is_shown), out)
        });
        out.part(Part::Two, |out| {
            let last = Octopuses::new(&self.0).steps_to_common_flash()?;
            show(&self.0, last.saturating_sub(out.limit(3))..=last, out)
        });
    }
}

/// Draws the grid after each of these steps, with the flashes so far.
fn show(grid: &Grid<u8>, steps: impl Iterator<Item = usize>, out: &mut Explanation) -> Result<()> {
    let most = out.limit(SHOWN);
    let (columns, rows) = (grid.width().min(most), grid.height().min(most));
    let mut octopuses = Octopuses::new(grid);
    let (mut taken, mut flashes) = (0, 0);
    let mut panels = Vec::new();
    for step in steps {
        flashes += octopuses.flashes_in(step - taken)?;
        taken = step;
        let energy = octopuses.energy.rows().take(rows);
        let mut panel = vec![format!("step {step}")];
        panel.extend(energy.map(|row| join(&row[..columns], "")));
        panel.push(format!("{flashes} so far"));
        panels.push(panel);
    }
    let padded =
        |line: &String| format!("{line}{}", " ".repeat(columns.max(14).saturating_sub(line.len())));
    for abreast in panels.chunks(ABREAST) {
        for line in 0..rows + 2 {
            out.line(join(abreast.iter().map(|panel| padded(&panel[line])), " "));
        }
    }
    Ok(())
}
