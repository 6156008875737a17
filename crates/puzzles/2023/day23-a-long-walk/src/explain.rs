//! The working: the corridors, and each part's hike from junction to junction.

use common::prelude::*;
use common::text::counted;

use crate::graph::{Exit, Graph, START, walk};
use crate::{FOREST, Trails, budget};

impl Explain for Trails {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["The longest hike is gold, and other paths are blue"; 2];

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

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture =
            self.map.map(|&tile| if tile == FOREST { Colour::NIGHT } else { Colour::SEA });
        for (tile, exit) in self.legs(part)? {
            walk(&self.map, tile, exit.heading, |tile| picture.cells_mut()[tile] = Colour::GOLD);
        }
        Ok(Some(picture))
    }
}

impl Trails {
    /// A longest hike in order: the tile of each junction, and the exit taken from it.
    fn legs(&self, part: Part) -> Result<Vec<(usize, Exit)>> {
        if part == Part::One {
            self.part_one()?;
        }
        // A corridor keeps its length only if the longest hike needs it. Those that do are one hike.
        let mut graph = self.graph()?.clone();
        let mut budget = budget(part);
        let best = graph.longest(part, &mut budget)?;
        for corridor in 0..graph.lengths.len() {
            let length = std::mem::take(&mut graph.lengths[corridor]);
            if graph.longest(part, &mut budget).context("the hike takes too long to trace")? < best
            {
                graph.lengths[corridor] = length;
            }
        }
        let Graph { junctions, mut lengths } = graph;
        let mut here = START;
        let mut legs = Vec::new();
        while let Some(&exit) = junctions[here].exits.iter().find(|exit| lengths[exit.corridor] > 0)
        {
            lengths[exit.corridor] = 0;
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
