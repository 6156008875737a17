//! The classic mistakes.

use common::prelude::*;
use tour::{Costs, Ends};

use crate::Party;

pub(crate) fn all() -> Vec<Mistake<Party>> {
    vec![
        Mistake::in_one("each guest counts the neighbour on one side only", |party| {
            Ok(party.feelings.highest(Ends::Ring).total.into())
        }),
        Mistake::in_one("`lose` is read as a gain", |party| {
            let gain = |a, b| Ok(party.feelings.leg(a, b).abs());
            Party { feelings: Costs::new(party.guests.len(), &gain)?, ..party.clone() }.part_one()
        }),
        Mistake::in_one("the last guest does not sit next to the first", |party| {
            Ok(party.best_seating(Ends::Free)?.total.into())
        }),
        Mistake::in_two("you always sit next to the first guest in the list", |party| {
            Ok(party.best_seating(Ends::FromFirst)?.total.into())
        }),
        Mistake::in_two(
            "part one's seating is kept, and you split its least happy pair",
            |party| {
                let ring = party.best_seating(Ends::Ring)?;
                let scores = ring.stops.array_windows().map(|&[a, b]| party.pair_score(a, b));
                Ok((ring.total - scores.min().unwrap_or(0)).into())
            },
        ),
    ]
}
