//! The classic mistakes.

use common::prelude::*;

use crate::{Race, Reindeer};

pub(crate) fn all() -> Vec<Mistake<Race>> {
    vec![
        Mistake::in_one("only whole cycles of a flight and a rest are counted", |race| {
            Ok(farthest(race, |it, seconds| seconds / it.cycle() * it.flight * it.speed))
        }),
        Mistake::in_one("each reindeer goes at its average speed all the time", |race| {
            let km = |it: &Reindeer| {
                u128::from(it.speed * it.flight) * u128::from(race.seconds) / u128::from(it.cycle())
            };
            Ok(race.herd.iter().map(km).max().into())
        }),
        Mistake::in_one("every flight lasts one second too long", |race| {
            let longer = |it: &Reindeer| Reindeer { flight: it.flight + 1, ..it.clone() };
            Ok(farthest(race, |it, seconds| longer(it).distance(seconds)))
        }),
        Mistake::in_one("every rest lasts one second too long", |race| {
            let longer = |it: &Reindeer| Reindeer { rest: it.rest + 1, ..it.clone() };
            Ok(farthest(race, |it, seconds| longer(it).distance(seconds)))
        }),
        Mistake::in_two("in a tie, only the first leader in the list gets a point", |race| {
            one_point(race, |leaders| leaders[0])
        }),
        Mistake::in_two("in a tie, only the last leader in the list gets a point", |race| {
            one_point(race, |leaders| leaders[leaders.len() - 1])
        }),
        Mistake::in_two(
            "points are also given before the first second, when all are tied",
            |race| Ok(race.points()?.iter().map(|points| points + 1).max().into()),
        ),
    ]
}

fn farthest(race: &Race, distance: impl Fn(&Reindeer, u64) -> u64) -> Answer {
    race.herd.iter().map(|reindeer| distance(reindeer, race.seconds)).max().into()
}

fn one_point(race: &Race, choose: fn(&[usize]) -> usize) -> Result<Answer> {
    let mut points = vec![0_u64; race.herd.len()];
    race.run(|_, leaders| points[choose(leaders)] += 1)?;
    Ok(points.into_iter().max().into())
}
