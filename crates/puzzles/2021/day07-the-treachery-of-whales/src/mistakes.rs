//! The classic mistakes.

use common::prelude::*;

use crate::Crabs;

const AT_MEAN: &str = "the crabs meet at the mean, rounded to the nearest position";
const POSITION: &str = "the best position is given, and not the fuel that it takes";

pub(crate) fn all() -> Vec<Mistake<Crabs>> {
    vec![
        Mistake::in_one(AT_MEAN, |crabs| Ok(crabs.fuel(nearest_to_mean(crabs), Part::One).into())),
        Mistake::in_two(AT_MEAN, |crabs| Ok(crabs.fuel(nearest_to_mean(crabs), Part::Two).into())),
        Mistake::in_one("the crabs meet at the mean, rounded down", |crabs| {
            Ok(crabs.fuel(crabs.around_mean()[0], Part::One).into())
        }),
        Mistake::in_two("only the mean rounded down is tried", |crabs| {
            Ok(crabs.fuel(crabs.around_mean()[0], Part::Two).into())
        }),
        Mistake::in_two("only the mean rounded up is tried", |crabs| {
            Ok(crabs.fuel(crabs.around_mean()[1], Part::Two).into())
        }),
        Mistake::in_two("only the positions where a crab stands are tried", at_a_crab),
        Mistake::in_two(
            "the crabs still meet at the position that was best in part one",
            |crabs| Ok(crabs.fuel(crabs.median(), Part::Two).into()),
        ),
        Mistake::in_two("n steps cost 0 + 1 + … + (n - 1), and not 1 + 2 + … + n", |crabs| {
            let fuel = |target| crabs.fuel(target, Part::Two) - crabs.fuel(target, Part::One);
            Ok(crabs.around_mean().map(fuel).into_iter().min().into())
        }),
        Mistake::in_one("the middle of the list is taken without sorting it", |crabs| {
            Ok(crabs.fuel(crabs.0[crabs.count() / 2], Part::One).into())
        }),
        Mistake::in_one(POSITION, |crabs| Ok(crabs.median().into())),
        Mistake::in_two(POSITION, |crabs| {
            Ok(crabs.around_mean().into_iter().min_by_key(|&it| crabs.fuel(it, Part::Two)).into())
        }),
    ]
}

fn nearest_to_mean(crabs: &Crabs) -> i32 {
    let (down, remainder) = crabs.mean();
    down + i32::from(2 * remainder >= crabs.count())
}

/// The fuel only grows away from the mean, so the best crab is the nearest on one side of it.
fn at_a_crab(crabs: &Crabs) -> Result<Answer> {
    let [down, up] = crabs.around_mean();
    let left = crabs.positions().filter(|&position| position <= down).max();
    let right = crabs.positions().filter(|&position| position >= up).min();
    let fuels = left.into_iter().chain(right).map(|target| crabs.fuel(target, Part::Two));
    Ok(fuels.min().context("there are no crabs")?.into())
}
