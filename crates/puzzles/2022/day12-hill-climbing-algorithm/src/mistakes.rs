//! The classic mistakes.

use common::prelude::*;

use crate::Hill;

const TOO_HIGH: &str = "E is taken to be higher than z, so that it cannot be entered from y";

pub(crate) fn all() -> Vec<Mistake<Hill>> {
    vec![
        Mistake { part: Part::One, when: TOO_HIGH, answer: |hill| raised(hill).part_one() },
        Mistake { part: Part::Two, when: TOO_HIGH, answer: |hill| raised(hill).part_two() },
    ]
}

fn raised(hill: &Hill) -> Hill {
    let mut hill = Hill { steps: Shared::default(), ..hill.clone() };
    hill.heights[hill.end] += 1;
    hill
}
