//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::join;

use crate::explain::letter;
use crate::hallway::Hallway;
use crate::{Burrow, ROOMS};

/// The places in the rooms of an official burrow.
const PLACES: usize = 2 * ROOMS;

impl Generate for Burrow {
    /// Every official burrow is the same size, so there is no scale.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let mut places: [_; PLACES] = std::array::from_fn(|place| Some(place % ROOMS));
        loop {
            rng.shuffle(&mut places);
            let burrow =
                Burrow { hallway: Hallway::default(), rows: places.as_chunks().0.to_vec() };
            if burrow.promises().is_ok() {
                return write(&burrow);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.rows.len() == 2 && self.hallway.taken() == 0,
            "the rooms are two deep and the hallway is empty"
        );
        ensure!(
            (0..ROOMS).all(|room| self.unsettled(room).len() == 2),
            "nobody starts at the back of their own room"
        );
        self.part_one().and_then(|_| self.part_two()).context("both parts have a solution")?;
        Ok(())
    }
}

/// The diagram of a burrow with two rows and an empty hallway.
fn write(burrow: &Burrow) -> String {
    let row = |row: usize| join(burrow.rows[row].iter().flatten().map(|&kind| letter(kind)), "#");
    format!("#############\n#...........#\n###{}###\n  #{}#\n  #########\n", row(0), row(1))
}
