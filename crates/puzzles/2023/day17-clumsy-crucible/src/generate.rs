//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::City;

/// An ultra crucible needs this side to reach the factory.
const MIN_SIDE: usize = 5;

/// The generator grows no further.
const MAX_SIDE: usize = 1000;

impl Generate for City {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(141, MIN_SIDE).min(MAX_SIDE);
        // Blocks lose more towards the middle, so the best routes go round it.
        let block = |Point { x, y }| {
            let [dx, dy] = [x, y].map(|at| 100 * (2 * at + 1).abs_diff(side) / side);
            let closeness = (142 - (dx * dx + dy * dy).isqrt() as u8) / 18;
            rng.range(closeness.saturating_sub(1).max(1)..=(3 + closeness).min(9))
        };
        write(&Grid::from_fn(side, side, block))
    }

    fn promises(&self) -> Result<()> {
        let side = self.blocks.width();
        ensure!(
            side == self.blocks.height() && side >= MIN_SIDE,
            "the city is square, and 5×5 or more"
        );
        ensure!(!self.blocks.cells().contains(&0), "every block loses some heat");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let smaller = squares(self.blocks.clone()).map(|blocks| write(&blocks));
        smaller.chain(cells(input, "23456789", '1'))
    }
}

fn write(blocks: &Grid<u8>) -> String {
    blocks.render(|loss| (b'0' + loss).into())
}
