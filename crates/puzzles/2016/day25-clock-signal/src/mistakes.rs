//! The classic mistakes.

use common::prelude::*;

use crate::Antenna;
use crate::explain::near_misses;

pub(crate) fn all() -> Vec<Mistake<Antenna>> {
    vec![Mistake::choice(Part::One, "too few values of the signal are checked", |antenna| {
        Ok(near_misses(antenna)?.into_iter().map(|start| start.unsigned_abs().into()).collect())
    })]
}
