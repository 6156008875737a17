//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::{MAX_WORK, Platform, ROUND, Spinner};

/// Official platforms repeat within this many spins.
const MAX_SPINS: usize = 300;

/// Nearly all of them do within this many.
const USUAL_SPINS: usize = 250;

/// Larger platforms seldom do.
const MAX_SIDE: usize = 140;

impl Generate for Platform {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(100, 5).min(MAX_SIDE);
        loop {
            let map = Grid::from_fn(side, side, |_| match rng.below(100) {
                0..20 => b'O',
                20..37 => b'#',
                _ => b'.',
            });
            let platform = Self::new(&map);
            let cells = USUAL_SPINS * platform.map.cells().len();
            let cycle = Spinner::new(&platform).spin_until_repeat(cells);
            // A cycle of only a spin or two would hide mistakes in finding the billionth.
            if map.cells().contains(&ROUND) && cycle.is_ok_and(|cycle| cycle.length > side / 20) {
                return map.to_string();
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.map.width() == self.map.height(), "the platform is square");
        ensure!(self.map.cells().contains(&b'O'), "there is a round rock");
        let cycle = Spinner::new(self).spin_until_repeat(MAX_WORK)?;
        ensure!(
            cycle.start + cycle.length <= MAX_SPINS,
            "the rocks repeat within {MAX_SPINS} spins"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let smaller = squares(self.map_with(&self.rocks)).map(|map| map.to_string());
        smaller.chain(cells(input, "O#", '.'))
    }
}
