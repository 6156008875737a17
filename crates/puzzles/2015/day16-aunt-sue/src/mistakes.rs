//! The classic mistakes.

use common::prelude::*;

use crate::{Fact, Family};

const ZERO: &str = "an amount of 0 is taken for one that is forgotten";
const FROM_ZERO: &str = "the aunts are counted from 0";

pub(crate) fn all() -> Vec<Mistake<Family>> {
    vec![
        Mistake::in_one(FROM_ZERO, |it| Ok((i64::from(it.sender(Part::One)?.number) - 1).into())),
        Mistake::in_two(FROM_ZERO, |it| Ok((i64::from(it.sender(Part::Two)?.number) - 1).into())),
        Mistake::choice(Part::One, ZERO, |family| {
            Ok(fitting(family, |fact| fact.amount == 0 || fact.fits(Part::One)))
        }),
        Mistake::choice(Part::Two, ZERO, |family| {
            Ok(fitting(family, |fact| fact.amount == 0 || fact.fits(Part::Two)))
        }),
        Mistake::in_two("an equal amount passes for more or for fewer", |family| {
            let aunts = fitting(family, |fact| fact.fits(Part::One) || fact.fits(Part::Two));
            Ok(aunts.first().copied().context("no aunt fits")?.into())
        }),
    ]
}

/// The numbers of all the aunts whose facts pass a test.
fn fitting(family: &Family, passes: fn(Fact) -> bool) -> Vec<u128> {
    let aunts = family.0.iter().filter(|aunt| aunt.facts.iter().all(|&fact| passes(fact)));
    aunts.map(|aunt| aunt.number.into()).collect()
}
