//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::Deliveries;

impl Generate for Deliveries {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let moves = 2 * scale.count(4096, 3);
        (0..moves).map(|_| rng.pick(&Direction::ALL).arrow()).chain(['\n']).collect()
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.moves.len().is_multiple_of(2), "the number of moves is even");
        Ok(())
    }

    /// Moves are left out in pairs, so that their number stays even.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        shrink::sublists(self.moves.chunks(2))
            .map(|pairs| pairs.concat().into_iter().map(Direction::arrow).chain(['\n']).collect())
    }
}
