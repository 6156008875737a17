//! The working: the moves of a cheapest solution.

use common::prelude::*;

use crate::hallway::{SPOTS, door};
use crate::state::{Move, Place};
use crate::{Burrow, Kind, ROOMS};

impl Explain for Burrow {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Hallway cells count from 1 on the left, and a room's places from 1 at the top.");
        out.line("Other orders of moves may cost the same.");
        if self.is_unfolded() {
            out.line("The diagram is unfolded already, so part 1 leaves out its two middle rows.");
        }
        out.part(Part::One, |out| moves(self, Part::One, 16, out));
        out.part(Part::Two, |out| moves(self, Part::Two, 32, out));
    }
}

fn moves(diagram: &Burrow, part: Part, most: usize, out: &mut Explanation) -> Result<()> {
    let (burrow, solution) = diagram.solved(part)?;

    let mut empty: [usize; ROOMS] =
        std::array::from_fn(|room| burrow.rows.iter().filter(|row| row[room].is_none()).count());
    let mut total = 0;
    let rows = solution.moves(&burrow).into_iter().map(|Move { kind, from, to }| {
        // Both ends of a move are measured while the amphipod is in neither.
        if let Place::Room(room) = from {
            empty[room] += 1;
        }
        let [(from, from_x, up), (name, to_x, down)] = [from, to].map(|end| locate(end, &empty));
        if let Place::Room(room) = to {
            empty[room] -= 1;
        }
        let steps = up + from_x.abs_diff(to_x) + down;
        let energy = steps * kind.energy();
        total += energy;
        let [steps, energy, total] = [steps, energy, total].map(|number| number.to_string());
        [kind.letter().to_string(), from, name, steps, energy, total]
    });
    out.table(["who", "from", "to", "steps", "energy", "total"], rows, most);

    let (fixed, detours) = (burrow.fixed_energy(), solution.detours);
    out.line(format_args!("shortest ways {fixed} + detours {detours} = {}", fixed + detours));
    Ok(())
}

/// The name of a spot, or of a room's lowest empty place, and how far along and down it is.
fn locate(place: Place, empty: &[usize; ROOMS]) -> (String, usize, usize) {
    match place {
        Place::Spot(spot) => (format!("hallway {}", SPOTS[spot] + 1), SPOTS[spot], 0),
        Place::Room(room) => {
            (format!("room {}{}", Kind::ALL[room].letter(), empty[room]), door(room), empty[room])
        }
    }
}
