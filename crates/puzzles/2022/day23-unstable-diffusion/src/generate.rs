//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::{Grove, ROUNDS};

impl Generate for Grove {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(rng.range(70..=74), 7).min(500);
        loop {
            let mut scan = Grid::from_fn(side, side, |_| rng.percent(50));
            scan[Point::new(side / 2, side / 2)] = true;
            if Self::parse(scan.to_string().trim_end()).and_then(|grove| grove.promises()).is_ok() {
                return scan.to_string();
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.scan.width() == self.scan.height(), "the scan is square");
        let mut board = self.start();
        ensure!(
            (0..ROUNDS).all(|round| board.play(round)),
            "some elf moves in each of the first ten rounds"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        squares(self.scan.clone()).map(|scan| scan.to_string()).chain(cells(input, "#", '.'))
    }
}
