//! The classic mistakes.

use common::prelude::*;

use crate::{Place, code};

pub(crate) fn all() -> Vec<Mistake<Place>> {
    vec![
        Mistake::in_one("the row and the column are swapped", |&Place { row, column }| {
            Place { row: column, column: row }.part_one()
        }),
        Mistake::in_one("rows and columns are counted from 0", |&Place { row, column }| {
            Place { row: row + 1, column: column + 1 }.part_one()
        }),
        Mistake::in_one(
            "there is one multiplication too many, though the first code needs none",
            |place| Ok(code(place.steps() + 1).into()),
        ),
        Mistake::in_one("there is one multiplication too few", |place| {
            Ok(code(place.steps().saturating_sub(1)).into())
        }),
        Mistake::in_one(
            "the code's number in the order of filling is given, and not the code",
            |place| Ok((place.steps() + 1).into()),
        ),
    ]
}
