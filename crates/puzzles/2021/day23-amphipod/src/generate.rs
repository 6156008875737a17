//! Making inputs like official ones, and telling whether an input is one. All are five lines, so
//! there is no shrinking.

use common::prelude::*;
use common::text::join;

use crate::hallway::SPOTS;
use crate::{Burrow, Kind, ROOMS};

/// The places in the rooms of an official burrow.
const PLACES: usize = 2 * ROOMS;

/// Every official burrow is the same size, so there is no scale.
pub(crate) fn input(rng: &mut Rng) -> String {
    let mut places: [_; PLACES] = std::array::from_fn(|place| Some(Kind::ALL[place % ROOMS]));
    loop {
        rng.shuffle(&mut places);
        let burrow = Burrow { hallway: [None; SPOTS.len()], rows: places.as_chunks().0.to_vec() };
        if keeps_promises(&burrow).is_ok() {
            return write(&burrow);
        }
    }
}

/// The diagram of a burrow with two rows and an empty hallway.
fn write(burrow: &Burrow) -> String {
    let row = |row: usize| join(burrow.rows[row].iter().flatten().map(|kind| kind.letter()), "#");
    format!("#############\n#...........#\n###{}###\n  #{}#\n  #########\n", row(0), row(1))
}

pub(crate) fn keeps_promises(burrow: &Burrow) -> Result<()> {
    ensure!(
        burrow.rows.len() == 2 && burrow.hallway.iter().all(Option::is_none),
        "the rooms are two deep and the hallway is empty"
    );
    ensure!(
        (0..ROOMS).all(|room| burrow.unsettled(room) == 2),
        "nobody starts at the back of their own room"
    );
    burrow.part_one().and_then(|_| burrow.part_two()).context("both parts have a solution")?;
    Ok(())
}
