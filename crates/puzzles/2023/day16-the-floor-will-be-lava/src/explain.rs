//! The working: the energized tiles, and the best entrances.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{Beam, Contraption, TOP_LEFT, entrances, plain};

impl Explain for Contraption {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Gold: energized in part one. Red: energized only from the best entrance. \
                          White: mirrors and splitters."; 2];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let lit = plain::energized(&self.tiles, TOP_LEFT);
            out.drawing(lit.width(), lit.height(), |at| if lit[at] { '#' } else { '.' });
            Ok(())
        });
        out.part(Part::Two, |out| {
            let row = |((at, way), tiles): (Beam, usize)| {
                [at.to_string(), way.to_string(), tiles.to_string()]
            };
            let rows = best_first(self)?.into_iter().map(row);
            out.line("The entrances, best first. The top left tile is 0,0.");
            out.table(["x,y", "heading", "energized"], rows, 15);
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let beams = [TOP_LEFT, best_first(self)?[0].0];
        let [first, best] = beams.map(|beam| plain::energized(&self.tiles, beam));
        let colour = |at: Point| match (self.tiles[at], first[at], best[at]) {
            (b'.', true, _) => Colour::GOLD,
            (b'.', _, true) => Colour::CORAL,
            (b'.', ..) => Colour::NIGHT,
            _ => Colour::FOAM,
        };
        Ok(Some(Grid::from_fn(first.width(), first.height(), colour)))
    }
}

fn best_first(contraption: &Contraption) -> Result<Vec<(Beam, usize)>> {
    let counts = contraption.energized()?.iter().copied();
    let mut all: Vec<_> = entrances(&contraption.tiles).zip(counts).collect();
    all.sort_by_key(|&(_, tiles)| Reverse(tiles));
    Ok(all)
}
