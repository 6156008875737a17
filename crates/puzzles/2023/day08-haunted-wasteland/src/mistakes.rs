//! The classic mistakes.

use common::math::gcd;
use common::prelude::*;

use crate::Network;

const PRODUCT: &str = "you multiply the ghosts' numbers of steps, although they share a factor";

pub(crate) fn all() -> Vec<Mistake<Network>> {
    vec![
        Mistake::in_one("the walk starts at the node on the first line, not at `AAA`", |network| {
            Ok(network.steps_to_zzz(0)?.into())
        }),
        Mistake::in_one(
            "you count the passes through the list of turns, not the steps",
            |network| {
                Ok(network.steps_to_zzz(network.aaa()?)?.div_ceil(network.turns.len()).into())
            },
        ),
        Mistake::in_two(PRODUCT, |network| {
            let mut steps = arrivals(network)?.into_iter().map(u128::from);
            Ok(steps.try_fold(1, u128::checked_mul).or_overflow()?.into())
        }),
        Mistake::in_two(PRODUCT, |network| {
            // A float is printed as its first 17 digits or so, and then zeros.
            let product: f64 = arrivals(network)?.into_iter().map(|steps| steps as f64).product();
            Ok(product.to_string().parse::<u128>().ok().or_overflow()?.into())
        }),
        Mistake::in_two("each ghost stops at its first end, and waits for the others", |network| {
            Ok(arrivals(network)?.into_iter().max().context("no ghost arrives")?.into())
        }),
        Mistake::in_two(
            "you count the passes through the list of turns, not the steps",
            |network| multiple(network, |steps| steps.div_ceil(network.turns.len() as u64)),
        ),
        Mistake::in_two("each ghost's count is one step too low", |it| multiple(it, |n| n - 1)),
        Mistake::in_two("each ghost's count is one step too high", |it| multiple(it, |n| n + 1)),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

/// The steps that each ghost takes to its first end.
fn arrivals(network: &Network) -> Result<Vec<u64>> {
    Ok(network.ghosts()?.iter().filter_map(|ghost| ghost.ends.first().copied()).collect())
}

/// The least common multiple of the miscounted arrivals.
fn multiple(network: &Network, miscount: impl Fn(u64) -> u64) -> Result<Answer> {
    let mut all = 1_u128;
    for steps in arrivals(network)?.into_iter().map(miscount).map(u128::from) {
        all = (all / gcd(all, steps).max(1)).checked_mul(steps).or_overflow()?;
    }
    Ok(all.into())
}
