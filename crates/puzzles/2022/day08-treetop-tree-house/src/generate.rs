//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::squares;

use crate::Forest;

/// The side of official forests.
const SIDE: usize = 99;

impl Generate for Forest {
    /// The trees grow taller towards the middle.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(SIDE, 5);
        loop {
            let heights = Grid::from_fn(side, side, |Point { x, y }| {
                let [across, down] = [x, y].map(|at| (2 * at + 1).abs_diff(side) * 100 / side);
                let percent_out = (across * across + down * down).isqrt();
                let tallest = 11_usize.saturating_sub(percent_out / 16).clamp(2, 9);
                rng.range(tallest.saturating_sub(4)..=tallest) as u8
            });
            let forest = Self { heights, sweeps: Shared::default() };
            if side > SIDE || has_short_views(&forest) {
                return write(&forest.heights);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let side = self.heights.width();
        ensure!(
            side >= 3 && self.heights.height() == side,
            "the forest is a square of 3×3 or more"
        );
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        squares(self.heights.clone()).map(|heights| write(&heights))
    }
}

/// Whether no view takes in 64 trees. About one official forest in five has such a view, so this is
/// no promise. Ours are like the other four.
fn has_short_views(forest: &Forest) -> bool {
    let mut views = forest.heights.points().flat_map(|tree| forest.sweeps().views(tree));
    views.all(|view| view.distance < 64)
}

fn write(heights: &Grid<u8>) -> String {
    heights.render(|height| char::from(b'0' + height))
}
