//! The working: the energized tiles, and the best entrances.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{Beam, Contraption, entrances};

impl Explain for Contraption {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Gold: energized tiles. White: mirrors and splitters.",
        "Gold: energized from the best entrance. White: mirrors and splitters.",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let ways = inside(&self.first_light().ways);
            out.drawing(ways.width(), ways.height(), |at| if ways[at] == 0 { '.' } else { '#' });
            Ok(())
        });
        out.part(Part::Two, |out| {
            let row = |((at, way), tiles): (Beam, usize)| {
                [at.to_string(), way.to_string(), tiles.to_string()]
            };
            let rows = best_first(self)?.into_iter().map(row);
            out.line("The entrances, best first. The top left tile is 1,1.");
            out.table(["x,y", "heading", "energized"], rows, 15);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let light = match part {
            Part::One => self.first_light().clone(),
            Part::Two => self.shine(self.darkness(), self.best(entrances(&self.tiles))?.1),
        };
        let colour = |at: Point| match self.tiles[at] {
            b'/' | b'\\' | b'|' | b'-' => Colour::FOAM,
            _ if light.ways[at] == 0 => Colour::NIGHT,
            _ => Colour::GOLD,
        };
        Ok(Some(inside(&Grid::from_fn(self.tiles.width(), self.tiles.height(), colour))))
    }
}

/// A grid without its border.
pub(crate) fn inside<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(grid.width() - 2, grid.height() - 2, |Point { x, y }| grid.row(y + 1)[x + 1])
}

fn best_first(contraption: &Contraption) -> Result<Vec<(Beam, usize)>> {
    let mut budget = Budget::new(350_000_000, || anyhow!("there are too many entrances to list"));
    let mut all = Vec::new();
    for beam in entrances(&contraption.tiles) {
        let light = contraption.shine(contraption.darkness(), beam);
        budget.spend(light.ways.cells().len() / 16 + light.steps as usize)?;
        all.push((beam, light.energized));
    }
    all.sort_by_key(|&(_, tiles)| Reverse(tiles));
    Ok(all)
}
