//! The working: who has room for whose data, then the map and the route of the goal data.

use std::collections::BTreeMap;

use common::prelude::*;
use common::text::counted;

use crate::{Cluster, State, shortest_route};

impl Explain for Cluster {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "",
        "Walls are red; the hole starts at the white node and visits the green ones, and the goal \
         data's route is gold",
    ];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.nodes.width(), self.nodes.height());
        out.line(format_args!(
            "{}, in a grid of {width}×{height}.",
            counted(width * height, "node")
        ));
        out.part(Part::One, |out| {
            pairs(self, out);
            Ok(())
        });
        out.part(Part::Two, |out| moves(self, out));
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        if part == Part::One {
            return Ok(None);
        }
        let (walls, start) = self.sliding_puzzle()?;
        let route = shortest_route(&walls, start)?;
        let mut picture = walls.map(|&is_wall| if is_wall { Colour::CORAL } else { Colour::NIGHT });
        for state in &route {
            picture[state.hole] = Colour::KELP;
        }
        for state in &route {
            picture[state.goal] = Colour::GOLD;
        }
        picture[start.hole] = Colour::FOAM;
        Ok(Some(picture))
    }
}

/// The nodes, grouped by how many others could take their data.
fn pairs(cluster: &Cluster, out: &mut Explanation) {
    let mut groups: BTreeMap<(u64, bool), Vec<u32>> = BTreeMap::new();
    for (node, &partners) in cluster.nodes.cells().iter().zip(cluster.partners().cells()) {
        groups.entry((partners, node.used > 0)).or_default().push(node.used);
    }
    let rows = groups.into_iter().map(|((partners, _), mut used)| {
        used.sort_unstable();
        let count = used.len() as u64;
        [count, used[0].into(), used[used.len() - 1].into(), partners, count * partners]
    });
    out.table(["nodes", "least used", "most used", "pairs for each as A", "pairs"], rows, 10);
}

fn moves(cluster: &Cluster, out: &mut Explanation) -> Result<()> {
    let (walls, start) = cluster.sliding_puzzle()?;
    let State { goal, hole } = start;
    out.line(format_args!(
        "The goal data (G) is at {goal}, and the hole (_) at {hole}. A # is a wall."
    ));
    let symbol = |place| match place {
        _ if place == goal => 'G',
        _ if place == hole => '_',
        _ if walls[place] => '#',
        _ => '.',
    };
    // A drawing would be cut above the wall of an official grid, so this is a list of whole rows.
    let row = |y| (0..walls.width()).map(|x| symbol(Point::new(x, y))).collect::<String>();
    out.list((0..walls.height()).map(row), 36);

    let route = shortest_route(&walls, start)?;
    let mut rows = Vec::new();
    let mut last = 0;
    for (moves, [before, after]) in (1_usize..).zip(route.array_windows()) {
        if before.goal != after.goal {
            rows.push([after.goal.to_string(), (moves - last).to_string(), moves.to_string()]);
            last = moves;
        }
    }
    out.table(["goal data reaches", "moves for that", "moves in all"], rows, 5);
    Ok(())
}
