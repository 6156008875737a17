//! The set of cells where the expedition could be, minute by minute.

use std::collections::HashSet;

use common::parse::{self, grid};
use common::prelude::*;

/// Times one trip, or three.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let map = parse::all(input, grid("a cell", |_| true))?;
    let inside = Vec2::from(Point::new(map.width() - 2, map.height() - 2));
    let ground: Vec<_> = map.points_where(|cell| b".E".contains(cell)).map(Vec2::from).collect();
    let (mut from, mut to) = (ground[0], ground[ground.len() - 1]);

    // A blizzard is here now if one that blows its way began this many cells back.
    let has_blizzard = |at: Vec2, minute: i64| {
        Direction::ALL.into_iter().any(|way| {
            let origin =
                (at - way.step() * minute).zip(inside, |at, side| (at - 1).rem_euclid(side) + 1);
            char::from(map[origin]) == way.arrow()
        })
    };
    let is_safe = |at: Vec2, minute| {
        let is_gap = at.y == 0 || at.y > inside.y;
        map.at(at).is_some_and(|&cell| cell != b'#') && (is_gap || !has_blizzard(at, minute))
    };

    let (mut minute, mut budget) = (0, Budget::for_plain(20_000_000));
    for _ in 0..if part == Part::One { 1 } else { 3 } {
        let mut places = HashSet::from([from]);
        let mut seen = HashSet::new();
        while !places.contains(&to) {
            // The weather repeats, and the same place in the same weather is nothing new.
            places.retain(|&at| seen.insert((at, minute % (inside.x * inside.y))));
            ensure!(!places.is_empty(), "there is no way across");
            budget.spend(5 * places.len())?;
            minute += 1;
            let steps = places.iter().flat_map(|&at| at.neighbours().into_iter().chain([at]));
            places = steps.filter(|&at| is_safe(at, minute)).collect();
        }
        (from, to) = (to, from);
    }
    Ok(minute.into())
}
