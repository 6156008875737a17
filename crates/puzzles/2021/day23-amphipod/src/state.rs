//! An arrangement of the burrow in eight bytes, and the moves that need no choosing.

use crate::hallway::{Hallway, Rooms, between};
use crate::{Burrow, Kind, ROOMS};

/// For each room, those who have to leave it, from the top down.
pub(crate) type Leavers = [Vec<Kind>; ROOMS];

/// An arrangement. Amphipods leave a room in a known order, so it is enough to count those who have
/// left. Those who are home for good are not recorded at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) hallway: Hallway,
    pub(crate) gone: [u8; ROOMS],
}

/// Somewhere that a move starts or ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Room(usize),
    Spot(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) kind: Kind,
    pub(crate) from: Place,
    pub(crate) to: Place,
}

impl State {
    /// How a burrow starts, and who has to leave its rooms.
    pub(crate) fn start(burrow: &Burrow) -> (Self, Leavers) {
        let stopped =
            (0..).zip(burrow.hallway).filter_map(|(s, kind)| Some(Hallway::one(kind?, s)));
        let hallway = stopped.fold(Hallway::EMPTY, Hallway::and);
        let leavers = |room| burrow.leavers(room).map(|(kind, _)| kind).collect();
        (Self { hallway, gone: [0; ROOMS] }, std::array::from_fn(leavers))
    }

    /// The next to leave a room.
    pub(crate) fn next(self, leavers: &Leavers, room: usize) -> Option<Kind> {
        leavers[room].get(usize::from(self.gone[room])).copied()
    }

    /// The rooms that nobody has to leave, and that their owners may therefore enter.
    pub(crate) fn open(self, leavers: &Leavers) -> Rooms {
        let cleared = (0..ROOMS).filter(|&room| self.next(leavers, room).is_none());
        cleared.fold(Rooms::NONE, Rooms::with)
    }

    pub(crate) fn step_out(mut self, kind: Kind, room: usize, spot: usize) -> Self {
        self.gone[room] += 1;
        self.hallway = self.hallway.and(Hallway::one(kind, spot));
        self
    }

    /// Sends amphipods home until no more can go, showing each move to `watch`.
    #[inline]
    pub(crate) fn go_home(mut self, leavers: &Leavers, mut watch: impl FnMut(Move)) -> Self {
        let mut watch = |kind: Kind, from| watch(Move { kind, from, to: Place::Room(kind.home()) });
        loop {
            let open = self.open(leavers);
            self.hallway = self.hallway.go_home(open, |kind, spot| watch(kind, Place::Spot(spot)));
            let (before, taken) = (self.gone, self.hallway.taken());
            for room in 0..ROOMS {
                while let Some(kind) = self.next(leavers, room)
                    && open.contains(kind.home())
                    && between(room, kind.home()) & taken == 0
                {
                    watch(kind, Place::Room(room));
                    self.gone[room] += 1;
                }
            }
            if self.gone == before {
                return self;
            }
        }
    }
}
