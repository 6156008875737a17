//! Playing a plan by the real rules, in search of a solution that beats the best so far.

use std::array::from_fn;

use common::bits::ones;
use common::prelude::*;

use crate::ROOMS;
use crate::hallway::{ALL_ROOMS, ALL_SPOTS, Hallway, Rooms, Spots, between, has, reachable, way};
use crate::plan::{Leaver, Search};

/// An arrangement. Amphipods leave a room in a known order, so it is enough to count those who have
/// left. Those who are home for good are not recorded at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) hallway: Hallway,
    pub(crate) gone: [u8; ROOMS],
}

/// A move from the top of a room to a spot in the hallway.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub(crate) room: usize,
    pub(crate) spot: usize,
}

impl Search {
    /// Searches depth first from the arrangement that `stops` lead to. The `detours` include those
    /// of all the planned spots, whether they have been reached yet or not.
    pub(crate) fn play(
        &mut self,
        state: State,
        detours: usize,
        stops: &mut Vec<Stop>,
    ) -> Result<()> {
        self.budget.spend(1)?;
        if detours >= self.bound {
            return Ok(());
        }
        let state = self.settle(state);
        let least = self.seen.entry(state).or_insert(usize::MAX);
        if detours >= *least {
            return Ok(());
        }
        *least = detours;
        if state.hallway.taken() == 0 && self.open(state) == ALL_ROOMS {
            self.bound = detours;
            self.best.clone_from(stops);
        }

        let planned_ways: [Spots; ROOMS] = from_fn(|room| {
            let spots = self.inside(state, room).iter().filter_map(|leaver| leaver.spot);
            spots.fold(0, |ways, spot| ways | way(room, spot))
        });
        for room in 0..ROOMS {
            let Some(&leaver) = self.inside(state, room).first() else { continue };
            let Leaver { kind, spot: planned, .. } = leaver;
            let mut spots = planned.map_or(ALL_SPOTS, |spot| 1 << spot);
            spots &= reachable(room, state.hallway.taken()) & !state.hallway.head_on(kind);
            // It stays until its home opens, so it must not block a room that is cleared by then.
            // A planned spot was chosen to suit the rest of its own room.
            for (other, ways) in planned_ways.into_iter().enumerate() {
                if has(self.open_with[kind], other) && (other != room || planned.is_none()) {
                    spots &= !ways;
                }
            }
            for spot in ones(spots.into()) {
                let detours =
                    detours + if planned.is_some() { 0 } else { leaver.detours[spot].into() };
                let mut next = State { hallway: state.hallway.with(kind, spot), ..state };
                next.gone[room] += 1;
                stops.push(Stop { room, spot });
                self.play(next, detours, stops)?;
                stops.pop();
            }
        }
        Ok(())
    }

    /// Those who have yet to leave a room, from the top down.
    fn inside(&self, state: State, room: usize) -> &[Leaver] {
        &self.leavers[room][state.gone[room].into()..]
    }

    /// The rooms that nobody has to leave, and that their owners may therefore enter.
    fn open(&self, state: State) -> Rooms {
        (0..ROOMS).map(|room| Rooms::from(self.inside(state, room).is_empty()) << room).sum()
    }

    /// Sends amphipods home, from the hallway and from the tops of rooms, until no more can go.
    fn settle(&self, state: State) -> State {
        let open = self.open(state);
        let mut next = State { hallway: state.hallway.go_home(open), ..state };
        for room in 0..ROOMS {
            if let Some(top) = self.inside(state, room).first()
                && has(open, top.kind)
                && between(room, top.kind) & next.hallway.taken() == 0
            {
                next.gone[room] += 1;
            }
        }
        if next.gone == state.gone { next } else { self.settle(next) }
    }
}
