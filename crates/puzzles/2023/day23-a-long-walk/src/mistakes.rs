//! The classic mistakes.

use common::prelude::*;
use common::search::dijkstra;

use crate::graph::{GOAL, START};
use crate::{Trails, budget};

const TILES: &str = "the tiles of the hike are counted, start and all, and not its steps";
const TOO_SHORT: &str = "each corridor between junctions is measured one step too short";
const TOO_LONG: &str = "each corridor is measured with the junctions at both its ends";

pub(crate) fn all() -> Vec<Mistake<Trails>> {
    vec![
        Mistake::in_one("the shortest hike is taken, and not the longest", shortest),
        Mistake::in_one(TILES, |it| Ok((measured(it, Part::One, |steps| steps)? + 1).into())),
        Mistake::in_one(TOO_SHORT, |it| Ok(measured(it, Part::One, |steps| steps - 1)?.into())),
        Mistake::in_one(TOO_LONG, |it| Ok(measured(it, Part::One, |steps| steps + 1)?.into())),
        Mistake::in_two(TILES, |it| Ok((measured(it, Part::Two, |steps| steps)? + 1).into())),
        Mistake::in_two(TOO_SHORT, |it| Ok(measured(it, Part::Two, |steps| steps - 1)?.into())),
        Mistake::in_two(TOO_LONG, |it| Ok(measured(it, Part::Two, |steps| steps + 1)?.into())),
        Mistake::in_two("the corridor from the last junction to the goal is left out", |it| {
            let graph = it.graph()?;
            let last = graph.junctions[GOAL].exits.first().context("nothing leads to the goal")?;
            Ok((measured(it, Part::Two, |steps| steps)? - graph.lengths[last.corridor]).into())
        }),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

/// The longest hike, if this is what becomes of each corridor's length.
fn measured(trails: &Trails, part: Part, measure: fn(u32) -> u32) -> Result<u32> {
    let mut graph = trails.graph()?.clone();
    graph.lengths = graph.lengths.into_iter().map(measure).collect();
    graph.longest(part, &mut budget(part))
}

fn shortest(trails: &Trails) -> Result<Answer> {
    let graph = trails.graph()?;
    let mut reached = dijkstra([START], |&here| {
        let exits = graph.junctions[here].exits.iter().filter(|exit| exit.is_downhill);
        exits.map(|exit| (exit.to, graph.lengths[exit.corridor]))
    });
    Ok(reached.find(|&(here, _)| here == GOAL).context("no hike reaches the goal")?.1.into())
}
