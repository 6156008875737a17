//! The classic mistakes.

use common::prelude::*;

use crate::Deliveries;

const NO_START: &str = "the starting house gets no present until somebody comes back to it";
const JOINED: &str =
    "x and y are joined with nothing between them, so that 1,12 and 11,2 are one house";

pub(crate) fn all() -> Vec<Mistake<Deliveries>> {
    vec![
        Mistake::in_one(NO_START, |it| Ok(count(it.route(0, 1).skip(1)).into())),
        Mistake::in_two(NO_START, |it| {
            Ok(count(it.route(0, 2).skip(1).chain(it.route(1, 2).skip(1))).into())
        }),
        Mistake::in_one(JOINED, |it| count_joined(it, 1)),
        Mistake::in_two(JOINED, |it| count_joined(it, 2)),
        Mistake::in_one("only the houses that get more than one present are counted", |it| {
            let mut seen = FastSet::default();
            Ok(count(it.route(0, 1).filter(|&house| !seen.insert(house))).into())
        }),
        Mistake::in_two("a house that both of them visit is counted twice", |it| {
            Ok((count(it.route(0, 2)) + count(it.route(1, 2))).into())
        }),
        Mistake::in_two("the houses of part one are still in the set", |it| {
            Ok(count(it.route(0, 1).chain(it.houses(2))).into())
        }),
    ]
}

/// How many different houses there are among the stops.
fn count(stops: impl Iterator<Item = Vec2>) -> usize {
    stops.collect::<FastSet<_>>().len()
}

/// Here y grows upwards, as it does in most programs.
fn count_joined(deliveries: &Deliveries, couriers: usize) -> Result<Answer> {
    Budget::for_plain(500_000).spend(deliveries.moves.len())?;
    let houses = deliveries.houses(couriers);
    let keys: FastSet<_> = houses.iter().map(|house| format!("{}{}", house.x, -house.y)).collect();
    Ok(keys.len().into())
}
