//! The classic mistakes.

use common::prelude::*;
use tour::{Costs, Ends};

use crate::Atlas;

const FIXED_START: &str = "the route has to start at the first place in the list";
const RETURNS: &str = "the route goes back to its start";

pub(crate) fn all() -> Vec<Mistake<Atlas>> {
    vec![
        Mistake::in_one(FIXED_START, |it| Ok(it.distances.lowest(Ends::FromFirst).total.into())),
        Mistake::in_two(FIXED_START, |it| Ok(it.distances.highest(Ends::FromFirst).total.into())),
        Mistake::in_one(RETURNS, |it| Ok(it.distances.lowest(Ends::Ring).total.into())),
        Mistake::in_two(RETURNS, |it| Ok(it.distances.highest(Ends::Ring).total.into())),
        Mistake::in_one("a distance holds only in the direction in which it is listed", |it| {
            Ok(in_listed_order(&it.distances).into())
        }),
        Mistake::in_one("every start is tried, but the nearest place always comes next", |it| {
            Ok(best_greedy(&it.distances).into())
        }),
        Mistake::in_two("every start is tried, but the farthest place always comes next", |it| {
            Ok((-best_greedy(&it.distances.negated())).into())
        }),
    ]
}

/// Official inputs list each place before all later ones, which leaves one route.
fn in_listed_order(distances: &Costs) -> i64 {
    (1..distances.stops()).map(|place| distances.leg(place - 1, place)).sum()
}

fn best_greedy(distances: &Costs) -> i64 {
    let lengths = (0..distances.stops()).map(|start| distances.total(&distances.greedy(start)));
    lengths.min().unwrap_or(0)
}
