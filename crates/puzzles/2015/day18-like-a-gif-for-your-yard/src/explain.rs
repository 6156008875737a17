//! The working: how many lights are on after each step, and the last frame.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Lights, ON, Yard, count};

const LEGEND: &str = "The gold lights are on after the last step";

impl Explain for Yard {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [LEGEND; 2];

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                let mut counts = Vec::new();
                let last = self.animate(part, |lights| counts.push(count(lights)))?;
                counts.push(count(&last));
                let corners = if part == Part::Two { ", with the four corners" } else { "" };
                out.line(format_args!("Lights on at the start{corners}: {}", counts[0]));
                out.line("Lights on after each step, ten steps to a line:");
                out.list(counts[1..].chunks(10).map(|line| join(line, " ")), 3);

                out.line(format_args!("After {}:", counted(counts.len() - 1, "step")));
                let is_on = frame(&last);
                out.drawing(is_on.width(), is_on.height(), |at| if is_on[at] { '#' } else { '.' });
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let is_on = frame(&self.animate(part, |_| {})?);
        Ok(Some(is_on.map(|&on| if on { Colour::GOLD } else { Colour::NIGHT })))
    }
}

/// Which lights are on, without the border.
pub(crate) fn frame(lights: &Lights) -> Grid<bool> {
    Grid::from_fn(lights.width() - 2, lights.height() - 2, |Point { x, y }| {
        lights[Point::new(x + 1, y + 1)] == ON
    })
}
