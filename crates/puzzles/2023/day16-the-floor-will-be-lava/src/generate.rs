//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::Contraption;
use crate::explain::inside;

impl Generate for Contraption {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(110, 6).min(500);
        let crowding = if side < 30 { 25 } else { 10 };
        // As in official grids, the first beam lights a good part of the floor.
        loop {
            let tile = |_| if rng.percent(crowding) { *rng.pick(br"/\|-") } else { b'.' };
            let mut tiles = Grid::from_fn(side, side, tile);
            tiles[Point::new(0, 0)] = b'\\';
            let lit = crate::plain::energized(&tiles, (Point::new(0, 0), Direction::Right));
            if lit.points_where(|&is_lit| is_lit).count() > side * side / 3 {
                return tiles.to_string();
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.tiles.width() == self.tiles.height(), "the grid is square");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        squares(inside(&self.tiles))
            .map(|tiles| tiles.to_string())
            .chain(cells(input, r"/\|-", '.'))
    }
}
