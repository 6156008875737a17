//! The working: the moves of a cheapest solution.

use common::prelude::*;

use crate::hallway::has;
use crate::{Burrow, DOORS, ENERGY, Kind, ROOMS, SPOTS, plan};

/// A cell of the burrow: how far along the hallway it is, and how far below it.
type Cell = (usize, usize);

impl Explain for Burrow {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Hallway cells count from 1 on the left, and a room's places from 1 at the top.");
        out.line("Other orders of moves may cost the same.");
        if self.folded().rows.len() < self.rows.len() {
            out.line("The diagram is unfolded already, so part 1 leaves out its two middle rows.");
        }
        out.part(Part::One, |out| moves(&self.folded(), 16, out));
        out.part(Part::Two, |out| moves(&self.unfolded()?, 32, out));
    }
}

pub(crate) fn letter(kind: Kind) -> char {
    ['A', 'B', 'C', 'D'][kind]
}

fn moves(burrow: &Burrow, most: usize, out: &mut Explanation) -> Result<()> {
    let (detours, stops) = plan::cheapest(burrow)?;
    let mut replay = Replay::new(burrow);
    replay.go_home();
    for stop in stops {
        let from = replay.top(stop.room).context("a move starts in an empty room")?;
        replay.shift(from, (SPOTS[stop.spot], 0));
        replay.go_home();
    }
    out.table(["who", "from", "to", "steps", "energy", "total"], replay.log, most);
    let fixed = burrow.fixed_energy();
    out.line(format_args!("shortest ways {fixed} + detours {detours} = {}", fixed + detours));
    Ok(())
}

/// The burrow cell by cell, with a row of the table for each move so far.
struct Replay {
    /// Where each amphipod is that has yet to reach its final place.
    restless: FastMap<Cell, Kind>,
    /// How many places of each room are not yet filled for good.
    depths: [usize; ROOMS],
    total: usize,
    log: Vec<[String; 6]>,
}

impl Replay {
    fn new(burrow: &Burrow) -> Self {
        let mut restless = FastMap::default();
        for room in 0..ROOMS {
            let places = (1..).zip(burrow.unsettled(room));
            restless.extend(places.filter_map(|(y, row)| Some(((DOORS[room], y), row[room]?))));
            let spots = (0..SPOTS.len()).filter(|&spot| has(burrow.hallway.spots_of(room), spot));
            restless.extend(spots.map(|spot| ((SPOTS[spot], 0), room)));
        }
        let depths = std::array::from_fn(|room| burrow.unsettled(room).len());
        Self { restless, depths, total: 0, log: Vec::new() }
    }

    /// The next to leave a room.
    fn top(&self, room: usize) -> Option<Cell> {
        self.restless.keys().copied().filter(|&(x, _)| x == DOORS[room]).min()
    }

    /// Where the amphipod in a cell ends up, if it can go there now.
    fn home(&self, from: Cell) -> Option<Cell> {
        let kind = *self.restless.get(&from)?;
        let mut passed = from.0.min(DOORS[kind]) + 1..from.0.max(DOORS[kind]);
        let is_clear = passed.all(|x| !self.restless.contains_key(&(x, 0)));
        (is_clear && self.top(kind).is_none()).then_some((DOORS[kind], self.depths[kind]))
    }

    fn go_home(&mut self) {
        loop {
            let tops = (0..ROOMS).filter_map(|room| self.top(room));
            let mut cells = SPOTS.into_iter().map(|x| (x, 0)).chain(tops);
            let Some((from, to)) = cells.find_map(|from| Some((from, self.home(from)?))) else {
                return;
            };
            self.shift(from, to);
        }
    }

    fn shift(&mut self, from: Cell, to: Cell) {
        let Some(kind) = self.restless.remove(&from) else { return };
        if to.1 == 0 {
            self.restless.insert(to, kind);
        } else {
            self.depths[kind] -= 1;
        }
        let steps = from.1 + from.0.abs_diff(to.0) + to.1;
        let energy = steps * ENERGY[kind];
        self.total += energy;
        let [steps, energy, total] = [steps, energy, self.total].map(|number| number.to_string());
        self.log.push([letter(kind).to_string(), name(from), name(to), steps, energy, total]);
    }
}

fn name((x, y): Cell) -> String {
    match DOORS.iter().position(|&door| door == x) {
        Some(room) => format!("room {}{y}", letter(room)),
        None => format!("hallway {}", x + 1),
    }
}
