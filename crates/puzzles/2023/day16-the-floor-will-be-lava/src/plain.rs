//! The light is followed tile by tile, from each entrance in turn.

use common::parse::{self, grid};
use common::prelude::*;

use crate::Beam;

/// The most tiles that are energized from the first entrance, or from any.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let tiles = parse::all(input, grid("a tile", |_| true))?;
    let mut budget = Budget::for_plain(200_000_000);
    let mut most = 0;
    for entrance in
        entrances(&tiles).into_iter().take(if part == Part::One { 1 } else { usize::MAX })
    {
        budget.spend(tiles.cells().len())?;
        most = most.max(energized(&tiles, entrance).points_where(|&is_lit| is_lit).count());
    }
    Ok(most.into())
}

/// Every way in from the edge. The first is part one's.
fn entrances(tiles: &Grid<u8>) -> Vec<Beam> {
    let mut entrances = Vec::new();
    for y in 0..tiles.height() {
        entrances.push((Point::new(0, y), Direction::Right));
        entrances.push((Point::new(tiles.width() - 1, y), Direction::Left));
    }
    for x in 0..tiles.width() {
        entrances.push((Point::new(x, 0), Direction::Down));
        entrances.push((Point::new(x, tiles.height() - 1), Direction::Up));
    }
    entrances
}

/// Which tiles a beam energizes. Light that enters a tile the same way again has nothing to add.
pub(crate) fn energized(tiles: &Grid<u8>, first: Beam) -> Grid<bool> {
    let mut seen = tiles.map(|_| [false; 4]);
    let mut beams = vec![first];
    while let Some((at, way)) = beams.pop() {
        if std::mem::replace(&mut seen[at][way.index()], true) {
            continue;
        }
        let onwards: &[Direction] = match (tiles[at], way.is_vertical()) {
            (b'/', true) | (b'\\', false) => &[way.right()],
            (b'/', false) | (b'\\', true) => &[way.left()],
            (b'-', true) | (b'|', false) => &[way.left(), way.right()],
            _ => &[way],
        };
        beams.extend(onwards.iter().filter_map(|&way| Some((tiles.step(at, way)?, way))));
    }
    seen.map(|ways| ways.contains(&true))
}
