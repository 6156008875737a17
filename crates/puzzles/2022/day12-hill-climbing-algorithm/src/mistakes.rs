//! The classic mistakes.

use common::prelude::*;

use crate::Hill;

const TOO_HIGH: &str = "E is taken to be higher than z, so that it cannot be entered from y";

pub(crate) fn all() -> Vec<Mistake<Hill>> {
    vec![
        Mistake::in_one(TOO_HIGH, |hill| raised(hill).part_one()),
        Mistake::in_two(TOO_HIGH, |hill| raised(hill).part_two()),
    ]
}

fn raised(hill: &Hill) -> Hill {
    let mut hill = Hill { steps: Shared::default(), ..hill.clone() };
    hill.heights[hill.end] += 1;
    hill
}
