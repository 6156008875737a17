//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::plain::{count_pairs, is_viable};
use crate::{Cluster, shortest_route};

pub(crate) fn all() -> Vec<Mistake<Cluster>> {
    vec![
        Mistake::in_one("an empty node may be A", |Cluster { nodes }| {
            count_pairs(nodes, |a, b| a != b && nodes[a].used <= nodes[b].free())
        }),
        Mistake::in_one("only neighbours are paired", |Cluster { nodes }| {
            let neighbours = |a| nodes.neighbours(a, Touch::Sides).map(move |b| (a, b));
            let pairs = nodes.points().flat_map(neighbours);
            Ok(pairs.filter(|&(a, b)| is_viable(nodes[a], nodes[b])).count().into())
        }),
        Mistake::in_one(
            "each pair is tried one way round, with A listed first",
            |Cluster { nodes }| count_pairs(nodes, |a, b| a < b && is_viable(nodes[a], nodes[b])),
        ),
        Mistake::in_one(
            "A's data is compared with B's Size, and not its Avail",
            |Cluster { nodes }| {
                count_pairs(nodes, |a, b| a != b && (1..=nodes[b].size).contains(&nodes[a].used))
            },
        ),
        Mistake::in_two("the empty node passes through the very large nodes", |cluster| {
            let (walls, start) = cluster.sliding_puzzle()?;
            Ok((shortest_route(&walls.map(|_| false), start)?.len() - 1).into())
        }),
        Mistake::in_two("five moves are counted for one column too many", |cluster| {
            Ok((fewest_moves(cluster)? + 5).into())
        }),
        Mistake::in_two(
            "the goal data's first step is counted as five moves, and not one",
            |cluster| Ok((fewest_moves(cluster)? + 4).into()),
        ),
        Mistake::off_by_one(Part::Two),
    ]
}

fn fewest_moves(cluster: &Cluster) -> Result<usize> {
    let (walls, start) = cluster.sliding_puzzle()?;
    Ok(shortest_route(&walls, start)?.len() - 1)
}
