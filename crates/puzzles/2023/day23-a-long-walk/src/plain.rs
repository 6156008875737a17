//! Every hike from junction to junction, tried by recursion.

use std::collections::HashMap;

use common::TooSlow;
use common::grid::Touch;
use common::parse::{self, grid};
use common::prelude::*;

/// For each junction, the junctions next to it and the steps to them. The first two are start and goal.
type Graph = Vec<Vec<(usize, usize)>>;

/// Finds the longest hike, with the slopes or without.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    ensure!(part == Part::Two || !input.contains('O'), "marks may hide slopes");
    let map = parse::all(input, grid("a tile", |_| true))?;
    let open: Vec<Point> = map.points_where(|&tile| tile != b'#').collect();
    let is_fork =
        |&at: &Point| map.neighbours(at, Touch::Sides).filter(|&it| map[it] != b'#').count() > 2;
    let mut junctions = vec![open[0], open[open.len() - 1]];
    junctions.extend(open.iter().copied().filter(is_fork));
    // This also bounds the depth of the recursion.
    ensure!(junctions.len() <= 200, TooSlow);
    let numbers: HashMap<Point, usize> = junctions.iter().copied().zip(0..).collect();

    let mut graph = Graph::new();
    for &junction in &junctions {
        let (mut edges, mut stack) = (Vec::new(), vec![(junction, junction, 0)]);
        while let Some((before, here, steps)) = stack.pop() {
            if steps > 0 && numbers.contains_key(&here) {
                edges.push((numbers[&here], steps));
                continue;
            }
            let slope = Direction::from_arrow(map[here]).filter(|_| part == Part::One);
            let ways = Direction::ALL.into_iter().filter(|&way| slope.is_none_or(|it| it == way));
            let tiles = ways.filter_map(|way| map.step(here, way));
            let onward = tiles.filter(|&next| next != before && map[next] != b'#');
            stack.extend(onward.map(|next| (here, next, steps + 1)));
        }
        graph.push(edges);
    }

    let mut budget = Budget::for_plain(300_000_000);
    let steps = longest(&graph, 0, &mut vec![false; graph.len()], &mut budget)?;
    Ok(steps.context("no hike reaches the goal")?.into())
}

fn longest(
    graph: &Graph,
    here: usize,
    is_visited: &mut [bool],
    budget: &mut Budget,
) -> Result<Option<usize>> {
    if here == 1 {
        return Ok(Some(0));
    }
    budget.spend(1)?;
    let mut best = None;
    is_visited[here] = true;
    for &(next, steps) in &graph[here] {
        if !is_visited[next] {
            best = best.max(longest(graph, next, is_visited, budget)?.map(|rest| steps + rest));
        }
    }
    is_visited[here] = false;
    Ok(best)
}
