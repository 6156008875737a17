//! The classic mistakes.

use common::Direction::{Down, Right};
use common::prelude::*;

use crate::{Contraption, TOP_LEFT, entrances};

pub(crate) fn all() -> Vec<Mistake<Contraption>> {
    vec![
        Mistake::in_one("the beam moves on before the top left tile has acted on it", |it| {
            let light = it.shine(it.darkness(), (Point::new(2, 1), Right));
            Ok((light.energized + usize::from(light.ways[TOP_LEFT.0] == 0)).into())
        }),
        Mistake::in_one("a tile counts once for each direction in which it is entered", |it| {
            Ok(it.first_light().steps.into())
        }),
        Mistake::in_one("`/` and `\\` are mixed up", |contraption| {
            let tiles = contraption.tiles.map(|&tile| match tile {
                b'/' => b'\\',
                b'\\' => b'/',
                _ => tile,
            });
            Contraption { tiles, first_light: Shared::default() }.part_one()
        }),
        Mistake::in_one("rows and columns are mixed up in looking up a tile", |contraption| {
            let tiles = contraption.tiles.transposed();
            Contraption { tiles, first_light: Shared::default() }.part_one()
        }),
        Mistake::in_two("beams enter only from the top and the left", |contraption| {
            best_heading(contraption, |way| way == Right || way == Down)
        }),
        Mistake::in_two("beams enter only from the top and the bottom", |contraption| {
            best_heading(contraption, Direction::is_vertical)
        }),
        Mistake::in_two("beams enter only from the left and the right", |contraption| {
            best_heading(contraption, |way| !way.is_vertical())
        }),
    ]
}

fn best_heading(contraption: &Contraption, is_tried: fn(Direction) -> bool) -> Result<Answer> {
    let beams = entrances(&contraption.tiles).filter(|&(_, way)| is_tried(way));
    Ok(contraption.best(beams)?.0.into())
}
