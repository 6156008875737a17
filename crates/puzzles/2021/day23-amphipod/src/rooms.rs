//! An arrangement of the burrow in one word, and the moves that lead from one to the next.

use crate::hallway::{EACH, Hallway, RoomSet, detour};
use crate::{Burrow, Kind, ROOMS};

/// An arrangement. Amphipods leave a room in a known order, so it is enough to count those who
/// still have to. Those who are home for good are not recorded at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub hallway: Hallway,
    /// For each room, in a byte, how many still have to leave it.
    leavers: u32,
}

impl State {
    pub const SORTED: Self = Self { hallway: Hallway::EMPTY, leavers: 0 };

    pub fn key(self) -> u64 {
        u64::from(self.hallway.0) << 32 | u64::from(self.leavers)
    }

    /// The rooms that nobody has to leave, and that their owners may therefore enter.
    pub fn open(self) -> RoomSet {
        // Adding 127 to the low seven bits of a byte sets its top bit unless they are all zero.
        let occupied = ((self.leavers & (127 * EACH)) + 127 * EACH) | self.leavers;
        RoomSet((!occupied >> 7 & EACH) * 0xff)
    }

    fn leave(mut self, room: usize) -> Self {
        self.leavers -= 1 << (8 * room);
        self
    }
}

/// Somewhere that a move starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Room(usize),
    Spot(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub kind: Kind,
    pub from: Place,
    pub to: Place,
}

/// Those who still have to leave a room.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leavers {
    /// The one nearest the door.
    first: Option<Kind>,
    /// For each kind, in a byte, how many there are, or 8 if there are more: either way too many
    /// for the hallway.
    pub counts: u32,
}

/// What stays the same throughout a search: who leaves each room, in what order.
pub(crate) struct Rooms {
    pub start: State,
    /// For each room, and each number of amphipods that still have to leave it, who they are.
    leavers: [[Leavers; 256]; ROOMS],
}

impl Rooms {
    pub fn new(burrow: &Burrow) -> Self {
        let mut rooms = Self { start: State::SORTED, leavers: [[Leavers::default(); 256]; ROOMS] };
        for (spot, kind) in burrow.hallway.into_iter().enumerate() {
            if let Some(kind) = kind {
                rooms.start.hallway = rooms.start.hallway.with(kind, spot);
            }
        }
        for (room, leavers) in rooms.leavers.iter_mut().enumerate() {
            let mut counts = [0; ROOMS];
            for (leavers, (kind, _)) in leavers[1..].iter_mut().zip(burrow.leavers(room).rev()) {
                counts[kind.home()] = 8.min(counts[kind.home()] + 1);
                *leavers = Leavers { first: Some(kind), counts: u32::from_le_bytes(counts) };
                rooms.start.leavers += 1 << (8 * room);
            }
        }
        rooms
    }

    pub fn leavers(&self, state: State, room: usize) -> Leavers {
        self.leavers[room][usize::from((state.leavers >> (8 * room)) as u8)]
    }

    /// Calls `visit` with every move out to the hallway, the state after it, and its detour.
    #[inline]
    pub fn step_out(&self, state: State, mut visit: impl FnMut(Move, State, usize)) {
        for room in 0..ROOMS {
            let Some(kind) = self.leavers(state, room).first else { continue };
            for spot in state.hallway.stops(room, kind) {
                let next = State { hallway: state.hallway.with(kind, spot), ..state.leave(room) };
                let step = Move { kind, from: Place::Room(room), to: Place::Spot(spot) };
                visit(step, next, detour(room, kind, spot));
            }
        }
    }

    /// Sends amphipods home until no more can go, showing each move to `watch`.
    #[inline]
    pub fn go_home(&self, mut state: State, mut watch: impl FnMut(Move)) -> State {
        let mut watch = |kind: Kind, from| watch(Move { kind, from, to: Place::Room(kind.home()) });
        loop {
            let (before, open) = (state, state.open());
            if open == RoomSet::NONE {
                return state;
            }
            let homebound = state.hallway.homebound(open);
            homebound.amphipods().for_each(|(kind, spot)| watch(kind, Place::Spot(spot)));
            state.hallway = state.hallway.without(homebound);

            for (room, neighbours) in state.hallway.view().neighbours.iter().enumerate() {
                if let Some(kind) = self.leavers(state, room).first
                    && open.and(*neighbours).contains(kind.home())
                {
                    watch(kind, Place::Room(room));
                    state = state.leave(room);
                }
            }
            if state == before {
                return state;
            }
        }
    }
}
