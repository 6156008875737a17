//! Every pair of nodes, and every way to move the data, with nothing assumed about the sizes.

use common::grid::Touch;
use common::prelude::*;
use common::search::breadth_first;

use crate::{Cluster, HOME, Node};

/// How much data each node holds, and which node has the goal data.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Spread {
    used: Grid<u32>,
    goal: Point,
}

/// The number of viable pairs, or the fewest moves.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Cluster { nodes } = Cluster::parse(input)?;
    match part {
        Part::One => count_pairs(&nodes, |a, b| a != b && is_viable(nodes[a], nodes[b])),
        Part::Two => fewest_moves(&nodes),
    }
}

pub(crate) fn is_viable(a: Node, b: Node) -> bool {
    a.used > 0 && a.used <= b.free()
}

/// How many ordered pairs of places pass the test.
pub(crate) fn count_pairs(
    nodes: &Grid<Node>,
    test: impl Fn(Point, Point) -> bool,
) -> Result<Answer> {
    Budget::for_plain(200_000_000).spend(nodes.cells().len().saturating_pow(2))?;
    let partners = |a| nodes.points().filter(|&b| test(a, b)).count();
    Ok(nodes.points().map(partners).sum::<usize>().into())
}

fn fewest_moves(nodes: &Grid<Node>) -> Result<Answer> {
    let start =
        Spread { used: nodes.map(|node| node.used), goal: Point::new(nodes.width() - 1, 0) };
    ensure!(start.used[start.goal] > 0, "the top right node has no data to fetch");
    // A step may copy the whole grid four times for each node, so each is paid for in advance.
    let step_cost = nodes.cells().len().saturating_pow(2).saturating_mul(4);
    let mut budget = Budget::for_plain(100_000_000);
    budget.spend(step_cost)?;
    for (spread, moves) in breadth_first([start], |spread| next_spreads(nodes, spread)) {
        if spread.goal == HOME {
            return Ok(moves.into());
        }
        budget.spend(step_cost)?;
    }
    bail!("the goal data cannot reach the top left node")
}

/// What each legal move leads to.
fn next_spreads(nodes: &Grid<Node>, spread: &Spread) -> Vec<Spread> {
    let node = |place: Point| Node { size: nodes[place].size, used: spread.used[place] };
    let mut spreads = Vec::new();
    for from in nodes.points() {
        for to in nodes.neighbours(from, Touch::Sides).filter(|&to| is_viable(node(from), node(to)))
        {
            let mut used = spread.used.clone();
            used[to] += used[from];
            used[from] = 0;
            spreads.push(Spread { used, goal: if from == spread.goal { to } else { spread.goal } });
        }
    }
    spreads
}
