//! The classic mistakes.

use std::num::Wrapping;

use common::prelude::*;

use crate::{DigPlan, area, lagoon, stretches, trench};

const AREA: &str = "the shoelace area is the answer, with nothing added for the trench";
const INSIDE: &str = "only the cells inside the trench are counted, and not the trench itself";
const WHOLE: &str = "the whole length of the trench is added to the shoelace area, and not half";
const MINUS: &str = "1 is taken from the area and half the trench, and not added";
const OVERFLOW: &str = "each term of the shoelace formula overflows 32 bits before it is added";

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
        Mistake::in_one(
            "along a row, every stretch of trench swaps inside and outside, even a U-turn",
            every_stretch_crossed,
        ),
        Mistake::in_two(AREA, |plan| by(plan, Part::Two, |area, _| area)),
        Mistake::in_two(INSIDE, |plan| by(plan, Part::Two, |area, trench| area + 1 - trench / 2)),
        Mistake::in_two(WHOLE, |plan| by(plan, Part::Two, |area, trench| area + trench)),
        Mistake::in_two(MINUS, |plan| by(plan, Part::Two, |area, trench| area + trench / 2 - 1)),
        Mistake::in_two(OVERFLOW, |plan| {
            in_32_bits(plan, |[x, y], [to_x, to_y]| x * to_y - to_x * y)
        }),
        Mistake::in_two(OVERFLOW, |plan| {
            in_32_bits(plan, |[x, y], [to_x, to_y]| (x + to_x) * (y - to_y))
        }),
        Mistake::in_two(OVERFLOW, |plan| {
            in_32_bits(plan, |[x, y], [to_x, to_y]| (y + to_y) * (x - to_x))
        }),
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

/// Scans each row as far as the trench's rightmost column.
fn every_stretch_crossed(plan: &DigPlan) -> Result<Answer> {
    let steps = &plan.steps(Part::One)?;
    ensure!(trench(steps) <= 1_000_000, "the trench is too long to fill in");
    let mut dug = Vec::new();
    for ([from, _], step) in stretches(steps).zip(steps) {
        dug.extend((0..step.length.cast_signed()).map(|gone| from + step.way.step() * gone));
    }
    dug.sort_unstable_by_key(|cell| (cell.y, cell.x));
    let end = dug.iter().map(|cell| cell.x + 1).max().unwrap_or(0);
    let mut filled = dug.len() as i64;
    for row in dug.chunk_by(|a, b| a.y == b.y) {
        let stretches: Vec<_> = row.chunk_by(|a, b| a.x + 1 == b.x).collect();
        for pair in stretches.chunks(2) {
            let entered = pair[0][0].x + pair[0].len() as i64;
            filled += pair.get(1).map_or(end, |exit| exit[0].x) - entered;
        }
    }
    Ok(filled.into())
}

type Corner = [Wrapping<i32>; 2];

/// Part two, if `term` is what each side adds to twice the area.
fn in_32_bits(plan: &DigPlan, term: fn(Corner, Corner) -> Wrapping<i32>) -> Result<Answer> {
    let steps = &plan.steps(Part::Two)?;
    let corner = |at: Vec2| [at.x, at.y].map(|it| Wrapping(it as i32));
    let terms = stretches(steps).map(|[from, to]| i128::from(term(corner(from), corner(to)).0));
    Ok((terms.sum::<i128>().unsigned_abs() / 2 + trench(steps) / 2 + 1).into())
}
