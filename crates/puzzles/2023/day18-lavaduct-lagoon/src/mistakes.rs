//! The classic mistakes.

use common::prelude::*;

use crate::{DigPlan, area, lagoon, stretches, trench};

const AREA: &str = "the shoelace area is the answer, with nothing added for the trench";
const INSIDE: &str = "only the cells inside the trench are counted, and not the trench itself";
const WHOLE: &str = "the whole length of the trench is added to the shoelace area, and not half";
const MINUS: &str = "1 is taken from the area and half the trench, and not added";

pub(crate) fn all() -> Vec<Mistake<DigPlan>> {
    vec![
        Mistake::in_one("only the trench is counted, and not what it encloses", |plan| {
            Ok(trench(&plan.steps(Part::One)?).into())
        }),
        Mistake::in_one("each row is filled from its first trench cell to its last", filled_rows),
        Mistake::in_one(AREA, |plan| by(plan, Part::One, |area, _| area)),
        Mistake::in_one(INSIDE, |plan| by(plan, Part::One, |area, trench| area + 1 - trench / 2)),
        Mistake::in_one(WHOLE, |plan| by(plan, Part::One, |area, trench| area + trench)),
        Mistake::in_one(MINUS, |plan| by(plan, Part::One, |area, trench| area + trench / 2 - 1)),
        Mistake::in_two(AREA, |plan| by(plan, Part::Two, |area, _| area)),
        Mistake::in_two(INSIDE, |plan| by(plan, Part::Two, |area, trench| area + 1 - trench / 2)),
        Mistake::in_two(WHOLE, |plan| by(plan, Part::Two, |area, trench| area + trench)),
        Mistake::in_two(MINUS, |plan| by(plan, Part::Two, |area, trench| area + trench / 2 - 1)),
    ]
}

/// What a formula makes of the area and the trench's length.
fn by(plan: &DigPlan, part: Part, formula: fn(i128, i128) -> i128) -> Result<Answer> {
    let steps = &plan.steps(part)?;
    lagoon(steps)?;
    Ok(formula(area(steps).try_into()?, trench(steps).try_into()?).into())
}

fn filled_rows(plan: &DigPlan) -> Result<Answer> {
    let steps = &plan.steps(Part::One)?;
    ensure!(trench(steps) <= 1_000_000, "the trench is too long to fill in");
    let mut rows = FastMap::default();
    for [from, to] in stretches(steps) {
        for y in from.y.min(to.y)..=from.y.max(to.y) {
            let (first, last) = rows.entry(y).or_insert((to.x, to.x));
            (*first, *last) = (to.x.min(*first), to.x.max(*last));
        }
    }
    Ok(rows.into_values().map(|(first, last)| last - first + 1).sum::<i64>().into())
}
