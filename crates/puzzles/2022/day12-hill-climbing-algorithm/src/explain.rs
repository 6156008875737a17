//! The working: a shortest route for each part.

use std::iter::successors;

use common::grid::Touch;
use common::prelude::*;
use common::text::join;

use crate::{Hill, can_step};

impl Explain for Hill {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Higher ground is paler, and the route is red",
        "Higher ground is paler; part one's route is red, and part two's gold",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "S is at x,y = {} and E at {}, counting from 0.",
            self.start, self.end
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                let route = route(self, part)?;
                out.line(format_args!("A shortest route from {} has these heights:", route[0]));
                let letters: Vec<_> =
                    route.iter().map(|&cell| char::from(self.heights[cell])).collect();
                out.list(letters.chunks(80).map(|line| join(line, "")), 8);
                let cells: FastSet<_> = route.iter().collect();
                let symbol = |cell: Point| {
                    if cells.contains(&cell) { self.heights[cell].into() } else { '.' }
                };
                out.drawing(self.heights.width(), self.heights.height(), symbol);
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture =
            self.heights.map(|it| Colour::NIGHT.blend(Colour::FOAM, usize::from(it - b'a'), 25));
        for (shown, colour) in [(Part::One, Colour::CORAL), (Part::Two, Colour::GOLD)] {
            if shown <= part {
                route(self, shown).into_iter().flatten().for_each(|cell| picture[cell] = colour);
            }
        }
        Ok(Some(picture))
    }
}

/// The cells of a shortest route, each one step nearer to `E` than the last.
fn route(hill: &Hill, part: Part) -> Result<Vec<Point>> {
    let (steps, heights) = (hill.steps(), &hill.heights);
    let onward = |&from: &Point| {
        let nearer = steps[from]?.checked_sub(1)?;
        let mut around = heights.neighbours(from, Touch::Sides);
        around.find(|&to| steps[to] == Some(nearer) && can_step(heights[from], heights[to]))
    };
    Ok(successors(Some(hill.best_start(part)?.1), onward).collect())
}
