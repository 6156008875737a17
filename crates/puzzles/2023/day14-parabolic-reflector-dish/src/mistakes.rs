//! The classic mistakes.

use common::prelude::*;
use common::search::{Cycle, History};

use crate::{Platform, SPINS};

pub(crate) fn all() -> Vec<Mistake<Platform>> {
    vec![
        Mistake::in_one("the bottom row has a load of 0, not 1", |platform| {
            let rocks = platform.tilted_north(platform.rocks.clone());
            Ok((platform.load(&rocks) - rocks.len() as u64).into())
        }),
        Mistake::in_two(
            "the cycle is taken to start at once, with no spins leading into it",
            |platform| load_after(platform, |cycle| SPINS % cycle.length as u64),
        ),
        Mistake::in_two(
            "the spins before the cycle are skipped, but not subtracted from the billion",
            |platform| load_after(platform, |cycle| SPINS + cycle.start as u64),
        ),
        Mistake::in_two("you end one spin too early", |it| load_after(it, |_| SPINS - 1)),
        Mistake::in_two("you end one spin too late", |it| load_after(it, |_| SPINS + 1)),
        Mistake::in_two("you stop at the first arrangement that repeats", |platform| {
            load_after(platform, |cycle| cycle.start as u64)
        }),
        Mistake::in_two("a repeated load is taken for a repeated arrangement", |platform| {
            let (_, loads) = platform.loads()?;
            let mut history = History::default();
            let cycle = loads.iter().find_map(|load| history.record(load)).context("no repeat")?;
            Ok(loads[cycle.earliest(SPINS)].into())
        }),
        Mistake::in_two("the platform is tilted north again before it is weighed", |platform| {
            Ok(platform.load(&platform.tilted_north(platform.spun(SPINS)?)).into())
        }),
        Mistake::choice(Part::Two, "the spins are right, but you stop at the wrong one", |it| {
            let (cycle, loads) = it.loads()?;
            Ok(loads[cycle.start..].iter().map(|&load| load.into()).collect())
        }),
    ]
}

/// The load after a number of spins that is worked out from the cycle.
fn load_after(platform: &Platform, spins: fn(Cycle) -> u64) -> Result<Answer> {
    let (cycle, loads) = platform.loads()?;
    Ok(loads[cycle.earliest(spins(cycle))].into())
}
