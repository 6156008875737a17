//! The classic mistakes.

use common::prelude::*;

use crate::Map;

const WRAPS: &str = "an index of -1 wraps round to the far side of the map";

pub(crate) fn all() -> Vec<Mistake<Map>> {
    vec![
        Mistake::in_one("a summit counts only for the first trailhead that reaches it", |map| {
            Ok(FastSet::from_iter(ends(map, inside)?.concat()).len().into())
        }),
        Mistake::in_one("you count the trailheads that reach a summit, not their summits", |map| {
            Ok(map.trailheads().iter().filter(|head| head.score > 0).count().into())
        }),
        Mistake::in_one(WRAPS, |map| Ok(scores(ends(map, wrapping)?))),
        Mistake::in_two(WRAPS, |map| Ok(ends(map, wrapping)?.concat().len().into())),
    ]
}

/// A way to look up the height at a position.
type Lookup = fn(&Grid<u8>, Vec2) -> Option<u8>;

fn inside(heights: &Grid<u8>, position: Vec2) -> Option<u8> {
    heights.at(position).copied()
}

fn wrapping(heights: &Grid<u8>, position: Vec2) -> Option<u8> {
    let size = Point::new(heights.width(), heights.height()).into();
    inside(heights, position.zip(size, |at, length| if at < 0 { at + length } else { at }))
}

/// For each trailhead, where each of its trails ends.
fn ends(map: &Map, lookup: Lookup) -> Result<Vec<Vec<Vec2>>> {
    let heights = map.unbordered();
    let mut budget = Budget::for_plain(5_000_000);
    let climb = |head: Point| {
        let mut cells = vec![Vec2::from(head)];
        for height in b'1'..=b'9' {
            budget.spend(cells.len())?;
            let around = cells.iter().flat_map(|cell| cell.neighbours());
            cells = around.filter(|&next| lookup(&heights, next) == Some(height)).collect();
        }
        Ok(cells)
    };
    heights.points_where(|&height| height == b'0').map(climb).collect()
}

fn scores(ends: Vec<Vec<Vec2>>) -> Answer {
    ends.into_iter().map(|it| FastSet::from_iter(it).len()).sum::<usize>().into()
}
