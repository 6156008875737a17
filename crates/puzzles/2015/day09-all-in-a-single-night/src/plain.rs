//! Every order of the places, one after another.

use common::prelude::*;
use tour::orders;

use crate::Atlas;

/// The least or the greatest length of a route.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Atlas { places, distances } = Atlas::parse(input)?;
    let lengths = orders(places.len())?.map(|route| distances.total(&route));
    let best = match part {
        Part::One => lengths.min(),
        Part::Two => lengths.max(),
    };
    Ok(best.context("there is no route")?.into())
}
