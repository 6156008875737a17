//! The hallway as bit masks, and who can get where in it.
//!
//! ```text
//! 0 1 . 2 . 3 . 4 . 5 6    the seven spots where an amphipod may stop
//!     0   1   2   3        the four rooms
//! ```

use crate::{Kind, ROOMS};

/// A set of spots, one bit each.
pub(crate) type Spots = u8;

/// A set of rooms, one bit each.
pub(crate) type Rooms = u8;

pub(crate) const ALL_SPOTS: Spots = 0b111_1111;
pub(crate) const ALL_ROOMS: Rooms = 0b1111;

/// Who waits where: a byte of [`Spots`] for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hallway(u32);

impl Hallway {
    pub(crate) fn with(self, kind: Kind, spot: usize) -> Self {
        Self(self.0 | 1 << (8 * kind + spot))
    }

    pub(crate) fn spots_of(self, kind: Kind) -> Spots {
        (self.0 >> (8 * kind)) as Spots
    }

    pub(crate) fn taken(self) -> Spots {
        let halves = self.0 | self.0 >> 16;
        (halves | halves >> 8) as Spots
    }

    /// What is left when everybody who can has walked into one of the `open` rooms.
    pub(crate) fn go_home(mut self, open: Rooms) -> Self {
        // This turns each room's bit into a whole byte of ones.
        let welcome = ((u32::from(open) * 0x0020_4081) & 0x0101_0101) * 0xff;
        loop {
            match self.0 & welcome & u32::from_le_bytes(view(self.taken()).in_sight) {
                0 => return self,
                homebound => self.0 -= homebound,
            }
        }
    }

    /// The spots where a kind would be stuck for ever: it would have to pass somebody who has to
    /// pass it.
    pub(crate) fn head_on(self, kind: Kind) -> Spots {
        (0..ROOMS).fold(0, |spots, other| spots | view(self.spots_of(other)).head_on[other][kind])
    }
}

/// Whether a set has this spot or room.
pub(crate) const fn has(set: u8, member: usize) -> bool {
    set >> member & 1 == 1
}

/// The number of spots in a set.
pub(crate) fn count(spots: Spots) -> usize {
    view(spots).count.into()
}

/// The free spots that can be reached from a room's door when some are `taken`.
pub(crate) fn reachable(room: usize, taken: Spots) -> Spots {
    view(taken).in_sight[room] & !taken
}

/// The spots that lie between the doors of two rooms.
pub(crate) fn between(room: usize, other: usize) -> Spots {
    ((4 << room) - 1) ^ ((4 << other) - 1)
}

/// The spots on the way from a room's door to a spot, that one included.
pub(crate) const fn way(room: usize, spot: usize) -> Spots {
    (((4 << room) - 1) ^ ((1 << spot) - 1)) | 1 << spot
}

/// What follows from amphipods standing on some spots.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct View {
    count: u8,
    /// For each room, the spots with none of them in the way to its door.
    in_sight: [Spots; ROOMS],
    /// If they are all of kind `a`, then `head_on[a][b]` is where a `b` would meet one head on.
    head_on: [[Spots; ROOMS]; ROOMS],
}

/// Looks a set of spots up in a table that the compiler fills. Each entry is that of a smaller set,
/// with one spot added.
fn view(spots: Spots) -> &'static View {
    static VIEWS: [View; 256] = {
        let mut views = [View { count: 0, in_sight: [ALL_SPOTS; _], head_on: [[0; _]; _] }; _];
        let mut spots = 1;
        while spots <= ALL_SPOTS as usize {
            let spot = spots.trailing_zeros() as usize;
            let mut view = views[spots - (1 << spot)];
            view.count += 1;
            let mut pair = 0;
            while pair < ROOMS * ROOMS {
                let (a, b) = (pair / ROOMS, pair % ROOMS);
                let hidden = if spot < b + 2 { (1 << spot) - 1 } else { !0 << (spot + 1) };
                view.in_sight[b] &= !hidden;
                view.head_on[a][b] |= way(a, spot) & hidden;
                pair += 1;
            }
            views[spots] = view;
            spots += 1;
        }
        views
    };
    &VIEWS[usize::from(spots)]
}
