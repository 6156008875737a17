//! Settling a room that starts empty, by deciding each seat just once.

use common::prelude::*;

use crate::{NEVER_SETTLES, Rules, Seat};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Undecided,
    Occupied,
    Empty,
}

/// How many seats are occupied in the end, in a layout of so many cells.
pub(crate) fn occupied(seats: &[Seat], cells: usize, rules: Rules) -> Result<usize> {
    // The floor and the wall count as empty for ever.
    let mut fates = vec![Fate::Empty; cells];
    let mut seat_at = vec![None; cells];
    for seat in seats {
        fates[seat.cell] = Fate::Undecided;
        seat_at[seat.cell] = Some(seat);
    }
    // For each undecided seat, how many of those that it watches are not yet empty for ever.
    let mut rivals = vec![0; cells];
    for seat in seats {
        rivals[seat.cell] = seat.watched.iter().filter(|&&it| fates[it] == Fate::Undecided).count();
    }

    let mut staying: Vec<_> = seats.iter().filter(|it| rivals[it.cell] < rules.crowd).collect();
    let mut leaving = Vec::new();
    while !staying.is_empty() {
        for seat in &staying {
            fates[seat.cell] = Fate::Occupied;
        }
        for cell in staying.drain(..).flat_map(|seat| seat.watched) {
            if fates[cell] == Fate::Undecided {
                fates[cell] = Fate::Empty;
                leaving.extend(seat_at[cell]);
            }
        }
        for cell in leaving.drain(..).flat_map(|seat| seat.watched) {
            if fates[cell] == Fate::Undecided {
                rivals[cell] -= 1;
                if rivals[cell] == rules.crowd - 1 {
                    staying.extend(seat_at[cell]);
                }
            }
        }
    }
    ensure!(!fates.contains(&Fate::Undecided), NEVER_SETTLES);
    Ok(fates.iter().filter(|&&fate| fate == Fate::Occupied).count())
}
