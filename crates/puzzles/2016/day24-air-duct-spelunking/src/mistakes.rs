//! The classic mistakes.

use common::prelude::*;
use tour::Ends;

use crate::Ducts;

pub(crate) fn all() -> Vec<Mistake<Ducts>> {
    vec![
        Mistake::in_one("the robot may start at any digit, and not only at 0", |ducts| {
            Ok(ducts.distances()?.lowest(Ends::Free).total.into())
        }),
        Mistake::in_one("the robot always goes to the nearest digit that is left", |ducts| {
            let distances = ducts.distances()?;
            Ok(distances.total(&distances.greedy(0)).into())
        }),
        Mistake::in_one("the digits are visited in rising order", |ducts| {
            let order: Vec<_> = (0..ducts.stops.len()).collect();
            Ok(ducts.distances()?.total(&order).into())
        }),
        Mistake::in_one("the length of each leg counts its cells, and not its steps", |ducts| {
            let legs = i64::try_from(ducts.stops.len() - 1)?;
            Ok((ducts.distances()?.lowest(Ends::FromFirst).total + legs).into())
        }),
        Mistake::in_two("part one's route is kept, and the way back is added to it", |ducts| {
            let distances = ducts.distances()?;
            let mut order = distances.lowest(Ends::FromFirst).stops;
            order.push(0);
            Ok(distances.total(&order).into())
        }),
    ]
}
