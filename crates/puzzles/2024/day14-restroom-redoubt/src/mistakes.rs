//! The classic mistakes.

use common::prelude::*;

use crate::{Room, SECONDS, quadrants};

pub(crate) fn all() -> Vec<Mistake<Room>> {
    vec![
        Mistake::in_one("the room is still 11 by 7, as in the example", |room| {
            Room { size: Vec2::new(11, 7), ..room.clone() }.part_one()
        }),
        Mistake::in_one("the room's width and height are swapped", |room| {
            Room { size: Vec2::new(room.size.y, room.size.x), ..room.clone() }.part_one()
        }),
        Mistake::in_one("the robots move for only 99 seconds", |room| {
            Ok(safety(room.size, room.positions(SECONDS - 1)).into())
        }),
        Mistake::in_one("the robots move for 101 seconds", |room| {
            Ok(safety(room.size, room.positions(SECONDS + 1)).into())
        }),
        Mistake::in_one("robots that share a tile count as one", |room| {
            let tiles: FastSet<_> = room.positions(SECONDS).collect();
            Ok(safety(room.size, tiles.into_iter()).into())
        }),
        Mistake::in_one("robots on a middle line count as right of it, or below it", |room| {
            Ok(safety(room.size - Vec2::new(1, 1), room.positions(SECONDS)).into())
        }),
        Mistake::in_one(
            "the middle column comes from the height, and the row from the width",
            |it| Ok(safety(Vec2::new(it.size.y, it.size.x), it.positions(SECONDS)).into()),
        ),
        Mistake::in_one("half of the room's size is rounded up to find the middle lines", |room| {
            Ok(safety(room.size + Vec2::new(2, 2), room.positions(SECONDS)).into())
        }),
        Mistake::in_one("a negative position stays negative when you take its remainder", |room| {
            let unwrapped = room.robots.iter().map(|it| it.start + it.velocity * SECONDS);
            Ok(safety(room.size, unwrapped.map(|it| it.zip(room.size, |at, side| at % side)))
                .into())
        }),
        Mistake::in_two("you stop at the first second at which no two robots overlap", no_overlap),
        Mistake::in_two("you take the second with the lowest safety factor", least_safe),
        Mistake::in_two("the robots start from where part one left them", |room| {
            Ok((room.tree()? - SECONDS).rem_euclid(period(room)).into())
        }),
        Mistake::in_two("you find the second time that the tree appears", |room| {
            Ok((room.tree()? + period(room)).into())
        }),
        Mistake::in_two("you stop when the robots first bunch into a vertical band", |room| {
            Ok((room.tree()? % room.size.x).into())
        }),
        Mistake::in_two("you stop when the robots first bunch into a horizontal band", |room| {
            Ok((room.tree()? % room.size.y).into())
        }),
        Mistake::in_two("you give the second at which every robot is back at its start", |room| {
            Ok(period(room).into())
        }),
        Mistake::off_by_one(Part::Two),
        Mistake::choice(Part::Two, "you find the picture, but not its first appearance", |room| {
            let (first, period) = (room.tree()?, period(room));
            Ok((1..100).map(|laps| (first + laps * period).unsigned_abs().into()).collect())
        }),
    ]
}

fn safety(size: Vec2, positions: impl Iterator<Item = Vec2>) -> u128 {
    quadrants(size, positions).iter().product()
}

/// A number of seconds after which every robot is back at its start.
fn period(room: &Room) -> i64 {
    room.size.x * room.size.y
}

/// Refuses a room with too many robots to move them all through every second.
fn check_work(room: &Room) -> Result<()> {
    Budget::for_plain(100_000_000).spend(room.robots.len().saturating_mul(period(room) as usize))
}

fn no_overlap(room: &Room) -> Result<Answer> {
    check_work(room)?;
    let mut last_visit = Grid::new(room.size.x as usize, room.size.y as usize, 0);
    for second in 1..=period(room) {
        let is_first = |tile: Vec2| std::mem::replace(&mut last_visit[tile], second) != second;
        if room.positions(second).all(is_first) {
            return Ok(second.into());
        }
    }
    bail!("some robots always overlap")
}

fn least_safe(room: &Room) -> Result<Answer> {
    check_work(room)?;
    // The robots' columns for each second of their cycle, and their rows for each of theirs.
    let [columns, rows] = [0, 1].map(|axis| {
        let places = |second| room.positions(second).map(|it| it.axes()[axis]).collect();
        (0..room.size.axes()[axis]).map(places).collect::<Vec<Vec<_>>>()
    });
    let factor = |second: &usize| {
        let places = columns[second % columns.len()].iter().zip(&rows[second % rows.len()]);
        safety(room.size, places.map(|(&x, &y)| Vec2::new(x, y)))
    };
    Ok((0..period(room) as usize).min_by_key(factor).into())
}
