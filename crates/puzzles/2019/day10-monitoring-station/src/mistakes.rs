//! The classic mistakes.

use common::prelude::*;

use crate::{BET, Belt, clockwise, direction, firing_order, score};

pub(crate) fn all() -> Vec<Mistake<Belt>> {
    vec![
        Mistake::in_one("the station's own asteroid is counted", |belt| {
            Ok((belt.most_seen()? + 1).into())
        }),
        Mistake::in_one("slopes are compared, so that opposite directions count as one", |belt| {
            let slope = |offset: Vec2| direction(offset.max(-offset));
            let slopes = |&station| belt.offsets(station).map(slope).collect::<FastSet<_>>().len();
            // This refuses a map with too many asteroids.
            belt.counts()?;
            Ok(belt.asteroids.iter().map(slopes).max().context("the map is empty")?.into())
        }),
        Mistake::in_one("no asteroid hides another", |belt| {
            Ok(belt.asteroids.len().saturating_sub(1).into())
        }),
        Mistake::in_two("x and y are swapped in the answer", |belt| {
            let asteroid = hit(belt, BET, firing_order)?;
            Ok(score(Vec2::new(asteroid.y, asteroid.x)).into())
        }),
        Mistake::in_two("the 201st asteroid is taken, as with an index of 200", |belt| {
            Ok(score(hit(belt, BET + 1, firing_order)?).into())
        }),
        Mistake::in_two("the 199th asteroid is taken", |belt| {
            Ok(score(hit(belt, BET - 1, firing_order)?).into())
        }),
        Mistake::in_two("the laser turns anticlockwise", |belt| {
            mirrored(belt, |Vec2 { x, y }| Vec2::new(-x, y))
        }),
        Mistake::in_two("y is taken to grow upwards, so that the laser starts downwards", |belt| {
            mirrored(belt, |Vec2 { x, y }| Vec2::new(x, -y))
        }),
        Mistake::in_two("the laser starts to the left and turns anticlockwise", |belt| {
            mirrored(belt, |Vec2 { x, y }| Vec2::new(y, x))
        }),
        Mistake::in_two("the laser starts to the right, where atan2(y, x) is 0", |belt| {
            let order = |offsets: Vec<Vec2>| {
                let turned = offsets.into_iter().map(|it| Vec2::new(it.y, -it.x)).collect();
                firing_order(turned).into_iter().map(|it| Vec2::new(-it.y, it.x)).collect()
            };
            Ok(score(hit(belt, BET, order)?).into())
        }),
        Mistake::in_two("the laser vaporises all the asteroids in a line at once", |belt| {
            let order = |offsets| {
                let mut offsets = firing_order(offsets);
                offsets.sort_by(|&a, &b| clockwise(a, b));
                offsets
            };
            Ok(score(hit(belt, BET, order)?).into())
        }),
        Mistake::in_two("the furthest asteroid in a line is hit, and not the nearest", |belt| {
            let station = belt.best_stations()?[0];
            let aim = hit(belt, BET, firing_order)? - station;
            let in_line = belt.offsets(station).filter(|&it| clockwise(it, aim).is_eq());
            let furthest = in_line.max_by_key(|it| it.manhattan(Vec2::ZERO)).unwrap_or(aim);
            Ok(score(station + furthest).into())
        }),
    ]
}

/// The asteroid that is hit at some turn, when `order` sorts the offsets from the best station.
fn hit(belt: &Belt, turn: usize, order: impl Fn(Vec<Vec2>) -> Vec<Vec2>) -> Result<Vec2> {
    let station = belt.best_stations()?[0];
    let offsets = order(belt.offsets(station).collect());
    Ok(station + *offsets.get(turn - 1).context("there are too few asteroids")?)
}

/// Part two, for a laser that sees the map in a mirror.
fn mirrored(belt: &Belt, mirror: fn(Vec2) -> Vec2) -> Result<Answer> {
    let reflect = |offsets: Vec<Vec2>| offsets.into_iter().map(mirror).collect();
    Ok(score(hit(belt, BET, |offsets| reflect(firing_order(reflect(offsets))))?).into())
}
