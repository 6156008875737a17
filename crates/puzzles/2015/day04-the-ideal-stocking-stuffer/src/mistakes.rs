//! The classic mistakes.

use common::prelude::*;

use crate::Mine;

const NEWLINE: &str = "the newline at the end of the file is hashed as part of the key";

pub(crate) fn all() -> Vec<Mistake<Mine>> {
    vec![
        Mistake::in_one(NEWLINE, |mine| with_newline(mine).part_one()),
        Mistake::in_two(NEWLINE, |mine| with_newline(mine).part_two()),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn with_newline(mine: &Mine) -> Mine {
    Mine { key: format!("{}\n", mine.key), zeros: mine.zeros, coins: Shared::default() }
}
