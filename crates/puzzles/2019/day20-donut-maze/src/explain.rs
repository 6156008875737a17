//! The working: the portals along a shortest route.

use std::iter::successors;

use common::prelude::*;
use common::search::breadth_first;
use common::text::{counted, join};

use crate::{Maze, Place};

impl Explain for Maze {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Labels are white, and a shortest route is red",
        "Labels are white, and the tiles that a shortest route uses on any level are gold",
    ];

    fn working(&self, out: &mut Explanation) {
        let [start, end] = [self.start, self.end].map(|place| self.gates[place.gate].tile);
        let portals = counted(self.gates.len() / 2 - 1, "portal");
        out.line(format_args!(
            "AA is at x,y = {start} and ZZ at {end}, and the maze has {portals}."
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                let route = route(self, part)?;
                let rows = route.iter().map(|&(Place { gate, level }, steps)| {
                    let gate = &self.gates[gate];
                    let edge = if gate.is_outer { "outer" } else { "inner" };
                    let (label, tile) = (gate.label.clone(), gate.tile.to_string());
                    [steps.to_string(), label, tile, edge.to_owned(), level.to_string()]
                });
                out.line("A shortest route passes these labelled tiles:");
                if part == Part::One {
                    let rows = rows.map(|[steps, label, tile, ..]| [steps, label, tile]);
                    out.table(["steps", "label", "x,y"], rows, 26);
                } else {
                    out.table(["steps", "label", "x,y", "edge", "level"], rows, 18);
                    match &turns(&route)[..] {
                        [0, 0] => out.line("It stays on level 0."),
                        levels => {
                            out.line(format_args!("Its level goes from {}.", join(levels, " to ")));
                        }
                    }
                }
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut budget = Budget::new(10_000_000, || anyhow!("the maze is too large to draw"));
        budget.spend(self.map.cells().len())?;
        let mut picture = self.map.map(|tile| match tile {
            b'.' => Colour::SEA,
            b'A'..=b'Z' => Colour::FOAM,
            _ => Colour::NIGHT,
        });
        let route = route(self, part)?;
        let legs: FastSet<_> = route.array_windows().map(|[a, b]| (a.0.gate, b.0.gate)).collect();
        for (from, to) in legs {
            let (from, to) = (&self.gates[from], &self.gates[to]);
            if from.label == to.label {
                continue;
            }
            let steps: FastMap<_, _> = breadth_first([to.tile], |&it| self.around(it)).collect();
            budget.spend(steps.len())?;
            let onward = |tile: &Point| self.around(*tile).find(|next| steps[next] < steps[tile]);
            for tile in successors(Some(from.tile), onward) {
                picture[tile] = if part == Part::One { Colour::CORAL } else { Colour::GOLD };
            }
        }
        Ok(Some(picture))
    }
}

/// The places along a shortest route, with the steps to each. Every move can be made in either
/// direction, so the route is traced back from its end.
pub(crate) fn route(maze: &Maze, part: Part) -> Result<Vec<(Place, u64)>> {
    let mut reached = FastMap::default();
    let total = maze.search(part, |place, steps| {
        reached.insert(place, steps);
    })?;
    let walks = maze.walks()?;
    let back = |&(place, steps): &(Place, u64)| {
        maze.moves(walks, place, part).find_map(|(earlier, length)| {
            let before = *reached.get(&earlier)?;
            (before + u64::from(length) == steps).then_some((earlier, before))
        })
    };
    let mut route: Vec<_> = successors(Some((maze.end, total)), back).collect();
    route.reverse();
    Ok(route)
}

/// The levels on which a route starts, changes between going down and going up, and ends.
fn turns(route: &[(Place, u64)]) -> Vec<i32> {
    let mut levels: Vec<_> = route.iter().map(|(place, _)| place.level).collect();
    levels.dedup();
    let turns = levels.array_windows().filter(|[before, _, after]| before == after);
    [0].into_iter().chain(turns.map(|&[_, level, _]| level)).chain([0]).collect()
}
