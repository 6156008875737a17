//! The classic mistakes.

use common::prelude::*;

use crate::{Designs, Sides, count_triangles, is_triangle, transpose};

const FLAT: &str = "two sides that are together exactly as long as the third count as a triangle";
const LAST_ONLY: &str = "the last side is taken to be the longest";
const AS_TEXT: &str = "the sides are sorted as text, so that 90 comes after 100";

pub(crate) fn all() -> Vec<Mistake<Designs>> {
    vec![
        Mistake::in_one(FLAT, |designs| Ok(count(&designs.rows, is_triangle_or_flat))),
        Mistake::in_two(FLAT, |designs| Ok(count(&designs.by_columns()?, is_triangle_or_flat))),
        Mistake::in_one(LAST_ONLY, |designs| Ok(count(&designs.rows, passes_on_last))),
        Mistake::in_two(LAST_ONLY, |designs| Ok(count(&designs.by_columns()?, passes_on_last))),
        Mistake::in_one(AS_TEXT, |designs| Ok(count(&designs.rows, passes_as_text))),
        Mistake::in_two(AS_TEXT, |designs| Ok(count(&designs.by_columns()?, passes_as_text))),
        Mistake::in_one("the impossible triangles are counted", |designs| {
            Ok(count(&designs.rows, |sides| !is_triangle(sides)))
        }),
        Mistake::in_two("each line is sorted before the columns are read", |designs| {
            Designs { rows: designs.rows.iter().copied().map(sorted).collect() }.part_two()
        }),
        Mistake::in_two("the groups of three lines overlap, moving down by one line", |designs| {
            let columns = designs.rows.array_windows().copied().flat_map(transpose);
            Ok(count_triangles(&columns.collect::<Vec<_>>()))
        }),
        Mistake::in_two("the last group of three lines is left out", |designs| {
            let columns = designs.by_columns()?;
            Ok(count_triangles(&columns[..columns.len() - 3]))
        }),
    ]
}

fn count(candidates: &[Sides], test: fn(Sides) -> bool) -> Answer {
    candidates.iter().filter(|&&sides| test(sides)).count().into()
}

fn sorted(mut sides: Sides) -> Sides {
    sides.sort_unstable();
    sides
}

fn is_triangle_or_flat(sides: Sides) -> bool {
    let [a, b, c] = sorted(sides).map(u64::from);
    a + b >= c
}

fn passes_on_last(sides: Sides) -> bool {
    let [a, b, c] = sides.map(u64::from);
    a + b > c
}

fn passes_as_text(mut sides: Sides) -> bool {
    sides.sort_by_key(u32::to_string);
    passes_on_last(sides)
}
