//! The classic mistakes.

use common::prelude::*;

use crate::{FEW_BLINKS, MANY_BLINKS, Stones};

pub(crate) fn all() -> Vec<Mistake<Stones>> {
    vec![Mistake {
        part: Part::Two,
        when: "part two's 75 blinks start from the stones that part one left",
        answer: |stones| {
            let blinks = FEW_BLINKS + MANY_BLINKS;
            Ok(stones.totals(blinks)?[blinks].into())
        },
    }]
}
