//! The working: the corridors, and each part's hike from junction to junction.

use common::prelude::*;
use common::text::counted;

use crate::graph::{Exit, START, walk};
use crate::{FOREST, Trails};

impl Explain for Trails {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["gold: part two's hike; coral: part one's; white: both; blue: other paths"; 2];

    fn working(&self, out: &mut Explanation) {
        if let Ok(graph) = self.graph() {
            let (junctions, corridors) =
                (graph.junctions.len(), counted(graph.lengths.len(), "corridor"));
            out.line(format_args!("{junctions} junctions, counting start and goal, and {corridors}. Places are x,y from 0."));
            let exits = (0..junctions)
                .flat_map(|from| graph.junctions[from].exits.iter().map(move |exit| (from, exit)));
            let rows = exits.filter(|(from, exit)| *from < exit.to).map(|(from, exit)| {
                let [from, to] =
                    [from, exit.to].map(|it| self.place(graph.junctions[it].tile).to_string());
                [from, to, graph.lengths[exit.corridor].to_string()]
            });
            out.table(["between", "and", "steps"], rows, 14);
        }
        for part in Part::BOTH {
            out.part(part, |out| {
                let (graph, mut steps) = (self.graph()?, 0);
                let rows = self.legs(part)?.into_iter().map(|(_, exit)| {
                    steps += graph.lengths[exit.corridor];
                    let to = self.place(graph.junctions[exit.to].tile);
                    [exit.heading.to_string(), to.to_string(), steps.to_string()]
                });
                out.table(["set off", "to", "steps so far"], rows, 12);
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let mut picture =
            self.map.map(|&tile| if tile == FOREST { Colour::NIGHT } else { Colour::SEA });
        for (part, colour) in [(Part::One, Colour::CORAL), (Part::Two, Colour::GOLD)] {
            for (tile, exit) in self.legs(part).into_iter().flatten() {
                walk(&self.map, tile, exit.heading, |tile| {
                    let pixel = &mut picture.cells_mut()[tile];
                    *pixel = if *pixel == Colour::SEA { colour } else { Colour::FOAM };
                });
            }
        }
        Ok(Some(picture))
    }
}

impl Trails {
    /// A longest hike in order: the tile of each junction, and the exit taken from it.
    fn legs(&self, part: Part) -> Result<Vec<(usize, Exit)>> {
        let mut left: FastSet<_> = self.longest(part)?.iter().collect();
        let (junctions, mut here, mut legs) = (&self.graph()?.junctions, START, Vec::new());
        while let Some(&exit) =
            junctions[here].exits.iter().find(|exit| left.remove(&exit.corridor))
        {
            legs.push((junctions[here].tile, exit));
            here = exit.to;
        }
        Ok(legs)
    }

    /// Where a tile is in the map as it was written.
    fn place(&self, tile: usize) -> Point {
        let Point { x, y } = self.map.point_of(tile);
        Point::new(x - 1, y - 1)
    }
}
