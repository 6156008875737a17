//! Inputs like the official ones, and what those promise.
//!
//! Every official grid is 10×10, so there is nothing for a scale to vary.

use common::prelude::*;
use common::shrink::cuts;

use crate::{Cavern, OPENING_STEPS, Octopuses};

const SIDE: usize = 10;

/// Official grids flash together within a few hundred steps, and programs stop looking at about
/// this.
const LATEST: usize = 999;

impl Generate for Cavern {
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        loop {
            let energy = Grid::from_fn(SIDE, SIDE, |_| rng.range(1..=8));
            if common_flash(&energy, 500).is_some_and(|step| step >= 2 * OPENING_STEPS) {
                return write(&energy);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let energy = &self.0;
        ensure!((energy.width(), energy.height()) == (SIDE, SIDE), "the grid is {SIDE}×{SIDE}");
        ensure!(
            common_flash(energy, LATEST).is_some_and(|step| step > OPENING_STEPS),
            "the first common flash comes after step {OPENING_STEPS}, and by step {LATEST}"
        );
        Ok(())
    }

    /// Levels stretches of the grid to 1, where that brings the common flash forward.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let before = self.promises().ok().and_then(|()| common_flash(&self.0, LATEST));
        before.into_iter().flat_map(move |before| {
            cuts(SIDE * SIDE).filter_map(move |cut| {
                let mut energy = self.0.clone();
                energy.cells_mut()[cut].fill(1);
                let sooner = common_flash(&energy, before - 1)?;
                (sooner > OPENING_STEPS).then(|| write(&energy))
            })
        })
    }
}

fn common_flash(energy: &Grid<u8>, latest: usize) -> Option<usize> {
    let flashes = Octopuses::new(energy).take(latest).ok()?;
    Some(flashes.iter().position(|&count| count == SIDE * SIDE)? + 1)
}

fn write(energy: &Grid<u8>) -> String {
    energy.render(|&energy| char::from(b'0' + energy))
}
