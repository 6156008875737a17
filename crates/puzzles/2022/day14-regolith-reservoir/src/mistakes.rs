//! The classic mistakes.

use common::prelude::*;

use crate::{Cave, SOURCE_X, Scan, fill, pour};

const SHORT: &str = "each line of rock stops one cell before its right or lower end";
const BACKWARDS: &str = "a line of rock that runs leftwards or upwards is not drawn";

type Wall = (Vec2, Vec2);

pub(crate) fn all() -> Vec<Mistake<Scan>> {
    vec![
        Mistake::in_one(SHORT, |scan| redrawn(scan, shortened).part_one()),
        Mistake::in_one(BACKWARDS, |scan| redrawn(scan, forwards).part_one()),
        Mistake::in_one("a line of rock that runs upwards is not drawn", |scan| {
            redrawn(scan, |(from, to)| (from.y <= to.y).then_some((from, to))).part_one()
        }),
        Mistake::in_one("a grain tries down and right before down and left", |scan| {
            let mirror = |rock: Vec2| Vec2::new(2 * SOURCE_X - rock.x, rock.y);
            redrawn(scan, |(from, to)| Some((mirror(from), mirror(to)))).part_one()
        }),
        Mistake::in_two("the floor is 1 below the lowest rock, and not 2", |scan| {
            Ok(sand(&with_height(scan.cave()?, scan.cave()?.height() - 1)).into())
        }),
        Mistake::in_two("grains rest in the floor's own row, and not on top of it", |scan| {
            Ok(sand(&with_height(scan.cave()?, scan.cave()?.height() + 1)).into())
        }),
        Mistake::in_two("the sand of part one is left in the cave, and not counted", |scan| {
            let cave = scan.cave()?;
            Ok((sand(cave) - pour(cave.clone()).len()).into())
        }),
        Mistake::in_two(
            "the cave is only as wide as the rock, and its sides hold the sand",
            |scan| {
                let columns = scan.walls.iter().map(|(_, corner)| corner.x);
                let (left, right) = (columns.clone().min(), columns.max());
                let mut cave = scan.cave()?.clone();
                for cell in cave.points() {
                    let x = Some(cell.x as i64 - cave.height() as i64 + SOURCE_X);
                    cave[cell] |= x < left || x > right;
                }
                Ok(sand(&cave).into())
            },
        ),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn redrawn(scan: &Scan, change: impl Fn(Wall) -> Option<Wall>) -> Scan {
    Scan { walls: scan.walls.iter().copied().filter_map(change).collect(), cave: Shared::default() }
}

fn shortened((from, to): Wall) -> Option<Wall> {
    let (first, last) = (from.min(to), from.max(to));
    (first != last).then(|| (first, last - (last - first).map(i64::signum)))
}

fn forwards((from, to): Wall) -> Option<Wall> {
    (from < to).then_some((from, to))
}

/// The cave with its floor at another depth.
fn with_height(cave: &Cave, height: usize) -> Cave {
    let shift = Vec2::new(cave.height() as i64 - height as i64, 0);
    Grid::from_fn(2 * height + 1, height, |cell| cave.at(Vec2::from(cell) + shift) == Some(&true))
}

fn sand(cave: &Cave) -> usize {
    fill(cave).points_where(|&is_sand| is_sand).count()
}
