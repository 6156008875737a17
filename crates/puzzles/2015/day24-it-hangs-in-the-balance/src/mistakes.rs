//! The classic mistakes.

use common::prelude::*;

use crate::{Group, Sleigh, entanglement};

const HEAVIEST_FIRST: &str =
    "the heaviest packages are tried first, and the first small group that fits is taken";
const ANY_SMALLEST: &str =
    "a group with the fewest packages is taken, but not the one with the least product";

pub(crate) fn all() -> Vec<Mistake<Sleigh>> {
    vec![
        Mistake::in_one(HEAVIEST_FIRST, |sleigh| first_found(sleigh, Part::One)),
        Mistake::in_two(HEAVIEST_FIRST, |sleigh| first_found(sleigh, Part::Two)),
        Mistake::choice(Part::One, ANY_SMALLEST, |sleigh| products(sleigh, Part::One)),
        Mistake::choice(Part::Two, ANY_SMALLEST, |sleigh| products(sleigh, Part::Two)),
    ]
}

/// The groups with the right weight and as few packages as the best one, heaviest packages first.
fn smallest_groups(sleigh: &Sleigh, part: Part) -> Result<Vec<Group>> {
    sleigh.groups_of(sleigh.balance(part)?[0].len(), part)
}

fn first_found(sleigh: &Sleigh, part: Part) -> Result<Answer> {
    Ok(entanglement(&smallest_groups(sleigh, part)?[0]).ok_or(Overflow)?.into())
}

fn products(sleigh: &Sleigh, part: Part) -> Result<Vec<u128>> {
    Ok(smallest_groups(sleigh, part)?.iter().filter_map(|group| entanglement(group)).collect())
}
