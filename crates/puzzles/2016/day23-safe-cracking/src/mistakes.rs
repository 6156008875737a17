//! The classic mistakes.

use common::prelude::*;

use crate::Safe;

pub(crate) fn all() -> Vec<Mistake<Safe>> {
    vec![
        Mistake::in_two("the program still has the toggles from part one", |safe| {
            let program = safe.run(Part::One)?.program().to_vec();
            Safe { program, eggs: safe.eggs }.part_two()
        }),
        Mistake::in_two("register a starts as it did in part one", Safe::part_one),
        Mistake::in_two("the product at the end is not added to the factorial", |safe| {
            Ok((1..=safe.eggs[1]).try_fold(1, i64::checked_mul).or_overflow()?.into())
        }),
    ]
}
