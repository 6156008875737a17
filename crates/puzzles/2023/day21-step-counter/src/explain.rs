//! The working: the counts for shorter walks, and where the ends lie.

use common::prelude::*;

use crate::Garden;
use crate::blocks::{QUADRANTS, ends_on_roads};
use crate::window::NEVER;

impl Explain for Garden {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Gold: where part one's walk can end. Blue: other plots. Dark: rocks. \
                          Red: plots that cannot be reached without leaving the map.";
        2];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.is_plot.width(), self.is_plot.height());
        out.line(format_args!("The map is {width}×{height}, with the start at {}.", self.start));
        for part in Part::BOTH {
            out.part(part, |out| {
                if self.goes_by_blocks(part) {
                    by_blocks(self, part, out)?;
                } else {
                    by_search(self, part, out)?;
                }
                let (steps, ends) = (self.steps[part.index()], self.ends(part)?);
                out.line(format_args!("Plots where a walk of {steps} steps can end: {ends}"));
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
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

fn by_blocks(garden: &Garden, part: Part, out: &mut Explanation) -> Result<()> {
    let (quadrants, steps) = (garden.quadrants()?, garden.steps[part.index()]);
    let side = garden.is_plot.width();
    let shorter: Vec<_> = if part == Part::One {
        (1..steps).collect()
    } else {
        let (sides, rest) = (steps / side, steps % side);
        out.line(format_args!("{steps} = {sides} × {side} + {rest}. Walks of fewer whole sides:"));
        (rest..steps).step_by(side).take(5).collect()
    };
    let rows = shorter.into_iter().map(|steps| [steps as u64, quadrants.ends(steps)]);
    out.table(["steps", "ends"], rows, 10);

    let counts = quadrants.histograms.iter().map(|it| quadrants.ends_in_quadrant(it, steps));
    let rows = QUADRANTS.iter().map(|&(name, ..)| name).zip(counts);
    let rows = rows.chain([("in its row or column", ends_on_roads(steps))]);
    let rows = rows.map(|(name, ends)| [name.to_owned(), ends.to_string()]);
    out.table(["from the start", "ends of the whole walk"], rows, 5);
    Ok(())
}

fn by_search(garden: &Garden, part: Part, out: &mut Explanation) -> Result<()> {
    let search = garden.search(part)?;
    let mut by_parity = [0, 0];
    let rows = search.rings.iter().enumerate().map(|(steps, &new)| {
        let new = new as usize;
        by_parity[steps % 2] += new;
        [steps, new, by_parity[steps % 2]]
    });
    out.table(["steps", "new plots", "ends"], rows, 11);
    if let [_, headings @ ..] = &search.headings[..] {
        out.line("Far from the start, going on by whole maps always takes the same steps:");
        let open = headings.iter().filter(|heading| heading.pace < NEVER);
        let rows = open.map(|heading| [heading.shift.to_string(), heading.pace.to_string()]);
        out.table(["maps across,down", "steps"], rows, 12);
    }
    Ok(())
}
