//! The classic mistakes.

use common::prelude::*;

use crate::{Farm, Region};

const STRICT: &str = "a region must have more 3×3 slots than presents, and not just as many";

pub(crate) fn all() -> Vec<Mistake<Farm>> {
    vec![
        Mistake::in_one(STRICT, |farm| Ok(count(farm, |it| it.presents() < farm.slots(it)))),
        Mistake::in_one(
            "a region must have more than 9 cells for each present, and not just 9",
            |farm| Ok(count(farm, |it| 9 * it.presents() < it.width * it.height)),
        ),
        Mistake::in_one("you count the regions that are too small", |farm| {
            Ok(count(farm, |it| farm.cells_needed(it) > it.width * it.height))
        }),
        Mistake::in_one("each present is taken to cover a single cell", |farm| {
            Ok(count(farm, |it| it.presents() <= it.width * it.height))
        }),
    ]
}

fn count(farm: &Farm, test: impl Fn(&Region) -> bool) -> Answer {
    farm.regions.iter().filter(|region| test(region)).count().into()
}
