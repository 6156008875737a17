//! The working: the counts for shorter walks.

use common::prelude::*;

use crate::window::{Window, rings_on_map};
use crate::{Garden, SHORT_WALK, blocks, budget};

/// A longer table would take too much memory.
const MAX_ROWS: usize = 2_000_000;

impl Explain for Garden {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The walk can end on gold plots and not on blue ones; rocks are dark, and red plots are walled in",
        "",
    ];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.is_plot.width(), self.is_plot.height());
        out.line(format_args!("The map is {width}×{height}, with the start at {}.", self.start));
        out.part(Part::One, |out| {
            show_rings(&rings_on_map(self, self.steps[0]), out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let steps = self.steps[1];
            if let Ok(rings) = blocks::rings(self) {
                let (sides, rest) = (steps / width, steps % width);
                out.line(format_args!("{steps} = {sides} × {width} + {rest}. Shorter walks:"));
                let walks = (rest..steps).step_by(width).take(out.limit(5));
                ensure!(walks.len() <= MAX_ROWS, "there are too many shorter walks to list");
                let row = |steps| [steps as u64, self.ends_in_copies(&rings, steps)];
                out.table(["steps", "ends"], walks.map(row), 5);
            } else {
                let near = steps.min(out.limit(50)).min(SHORT_WALK);
                out.line(format_args!("The first {near} steps in the endless garden:"));
                let radius = Point::new(near, near).into();
                let mut rings = Window::search(self, radius, &mut budget())?.rings;
                rings.truncate(near + 1);
                show_rings(&rings, out);
            }
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        if part == Part::Two {
            return Ok(None);
        }
        let distances = self.is_plot.distances([self.start], |_, &is_plot| is_plot);
        let spare = |distance: u32| self.steps[0].checked_sub(distance as usize);
        let colour = |point: Point| match distances[point].map(spare) {
            Some(Some(spare)) if spare % 2 == 0 => Colour::GOLD,
            Some(_) => Colour::SEA,
            None if self.is_plot[point] => Colour::CORAL,
            None => Colour::NIGHT,
        };
        Ok(Some(Grid::from_fn(distances.width(), distances.height(), colour)))
    }
}

fn show_rings(rings: &[u32], out: &mut Explanation) {
    let mut by_parity = [0, 0];
    let rows = rings.iter().enumerate().map(|(steps, &new)| {
        by_parity[steps % 2] += u64::from(new);
        [steps as u64, new.into(), by_parity[steps % 2]]
    });
    out.table(["steps", "new plots", "ends"], rows, 11);
}
