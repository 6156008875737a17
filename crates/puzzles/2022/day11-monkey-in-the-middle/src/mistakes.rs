//! The classic mistakes.

use common::prelude::*;

use crate::{ROUNDS, Troop, monkey_business};

pub(crate) fn all() -> Vec<Mistake<Troop>> {
    vec![
        Mistake {
            part: Part::One,
            when: "worry levels wrap round in an unsigned 32-bit integer",
            answer: |troop| {
                let wrapped = |worry| u128::from(worry as u32) / 3;
                Ok(monkey_business(&troop.inspections(ROUNDS[0], wrapped)?))
            },
        },
        Mistake {
            part: Part::Two,
            when: "worry levels are kept modulo the product of the example's divisors",
            answer: |troop| {
                Budget::new(10_000_000, || anyhow!("there are too many items"))
                    .spend(troop.items().count().saturating_mul(ROUNDS[1]))?;
                let calm = |worry| worry % (23 * 19 * 13 * 17);
                Ok(monkey_business(&troop.inspections(ROUNDS[1], calm)?))
            },
        },
    ]
}
