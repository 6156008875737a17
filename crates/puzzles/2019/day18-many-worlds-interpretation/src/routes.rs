//! The ways from one junction to the keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::prelude::*;

use crate::junctions::Junction;

/// A set of keys, with a bit for each from `a` on.
pub(crate) type Keys = u32;

/// A walk that ends at a key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    /// The key, as a set of one.
    pub key: Keys,
    /// The keys for the doors on the way, and the keys that it starts from or passes.
    pub needs: Keys,
    pub steps: u32,
}

/// The key that lies on a tile or opens it, if any.
pub(crate) fn key_of(tile: u8) -> Keys {
    if tile.is_ascii_alphabetic() { 1 << (tile.to_ascii_lowercase() - b'a') } else { 0 }
}

pub(crate) fn is_subset(some: Keys, all: Keys) -> bool {
    some & !all == 0
}

/// Every route from the junction `start` that can be worth taking, shortest first.
///
/// This is Dijkstra's algorithm, but it may come to a junction again. A later visit is dropped if it
/// needs all the keys that an earlier one did, since it cannot be shorter either.
pub(crate) fn routes_from(
    junctions: &[Junction],
    start: usize,
    budget: &mut Budget,
) -> Result<Vec<Route>> {
    budget.spend(junctions.len())?;
    let mut visits: Vec<Vec<Keys>> = vec![Vec::new(); junctions.len()];
    let is_beaten = |earlier: &[Keys], needs| earlier.iter().any(|&it| is_subset(it, needs));
    let mut queue = BinaryHeap::from([Reverse((0, 0, start))]);
    let mut routes = Vec::new();
    while let Some(Reverse((steps, needs, at))) = queue.pop() {
        budget.spend(visits[at].len())?;
        if is_beaten(&visits[at], needs) {
            continue;
        }
        visits[at].push(needs);
        let Junction { tile, ref corridors } = junctions[at];
        if tile.is_ascii_lowercase() && at != start {
            routes.push(Route { key: key_of(tile), needs, steps });
        }
        // A letter counts when it is left behind, so a route does not need the key that it ends at.
        let needs = needs | key_of(tile);
        for &(to, length) in corridors {
            // The 5 pays for the memory that a visit takes.
            budget.spend(visits[to].len() + 5)?;
            if !is_beaten(&visits[to], needs) {
                queue.push(Reverse((steps + length, needs, to)));
            }
        }
    }
    Ok(routes)
}
