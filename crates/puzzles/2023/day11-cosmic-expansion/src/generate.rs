//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::{GALAXY, Image};

impl Generate for Image {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(140, 6);
        let mut occupied = || {
            let mut lines: Vec<_> = (1..side - 1).collect();
            rng.shuffle(&mut lines);
            lines.split_off((side * rng.range(4..=8) / 100).max(1))
        };
        let (columns, rows) = (occupied(), occupied());
        let mut image = Grid::new(side, side, b'.');
        // Galaxies on all four edges put every empty line between some pair.
        let edges = [(0, rows[0]), (side - 1, rows[1]), (columns[0], 0), (columns[1], side - 1)];
        let others = (0..side * side / 44).map(|_| (*rng.pick(&columns), *rng.pick(&rows)));
        for (x, y) in edges.into_iter().chain(others) {
            image[Point::new(x, y)] = GALAXY;
        }
        image.to_string()
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.pixels.width() == self.pixels.height(), "the image is square");
        ensure!(self.crossings()?.steps > 0, "there are at least two galaxies");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        squares(self.pixels.clone()).map(|image| image.to_string()).chain(cells(input, "#", '.'))
    }
}
