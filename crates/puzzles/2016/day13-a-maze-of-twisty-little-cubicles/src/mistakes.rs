//! The classic mistakes.

use common::prelude::*;

use crate::Office;

pub(crate) fn all() -> Vec<Mistake<Office>> {
    vec![
        Mistake::off_by_one(Part::One),
        Mistake::in_one("the walk starts at 0,0, and not at 1,1", |office| {
            Office { start: Vec2::ZERO, ..*office }.part_one()
        }),
        Mistake::in_one("the goal's x and y are swapped", |office| {
            Office { goal: Vec2::new(office.goal.y, office.goal.x), ..*office }.part_one()
        }),
        Mistake::in_two("locations with a negative coordinate are counted", |office| {
            Ok(office.within_reach(Office::has_even_bits)?.len().into())
        }),
        Mistake::in_two("the start is not counted", |office| {
            Ok((office.within_reach(Office::is_open)?.len() - 1).into())
        }),
        Mistake::in_two("the search stops one step too early", |office| {
            Office { steps: office.steps.saturating_sub(1), ..*office }.part_two()
        }),
        Mistake::in_two("the search goes one step too far", |office| {
            Office { steps: office.steps + 1, ..*office }.part_two()
        }),
    ]
}
