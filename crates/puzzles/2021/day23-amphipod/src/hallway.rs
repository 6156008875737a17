//! The hallway as bit masks, and who can get where in it.
//!
//! ```text
//! 0 1 . 2 . 3 . 4 . 5 6    the seven spots where an amphipod may stop
//!     A   B   C   D        the four rooms
//! ```

use crate::{Kind, ROOMS};

/// How far along the hallway each spot is.
pub(crate) const SPOTS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];

/// How far along the hallway a room's door is.
pub(crate) const fn door(room: usize) -> usize {
    2 + 2 * room
}

/// A set of spots, one bit each.
pub(crate) type Spots = u8;

pub(crate) const ALL_SPOTS: Spots = (1 << SPOTS.len()) - 1;

/// A set of rooms, or of the kinds that live in them. Each member is a byte of ones, to mask a
/// [`Hallway`] with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rooms(u32);

impl Rooms {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u32::MAX);

    pub(crate) const fn with(self, room: usize) -> Self {
        Self(self.0 | 0xff << (8 * room))
    }

    /// The rooms that are not in the set.
    pub(crate) fn others(self) -> impl Iterator<Item = usize> {
        common::bits::ones((!self.0 & 0x0101_0101).into()).map(|bit| bit / 8 % ROOMS)
    }

    pub(crate) const fn contains(self, room: usize) -> bool {
        self.0 >> (8 * room) & 1 == 1
    }
}

/// Who stands in the hallway: a byte of [`Spots`] for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hallway(u32);

impl Hallway {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn one(kind: Kind, spot: usize) -> Self {
        Self(1 << (8 * kind.home() + spot))
    }

    pub(crate) const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn on_spots(kind: Kind, spots: Spots) -> Self {
        Self(u32::from(spots) << (8 * kind.home()))
    }

    /// Only those who stand on these spots.
    pub(crate) fn on(self, spots: Spots) -> Self {
        Self(self.0 & u32::from_le_bytes([spots; ROOMS]))
    }

    pub(crate) fn spots_of(self, kind: Kind) -> Spots {
        (self.0 >> (8 * kind.home())) as Spots
    }

    pub(crate) fn taken(self) -> Spots {
        let halves = self.0 | self.0 >> 16;
        (halves | halves >> 8) as Spots
    }

    /// Everybody who, by stopping as well, would meet one of these amphipods head on.
    pub(crate) fn opponents(self) -> Self {
        let of_kind = |kind| opponents(kind, self.spots_of(kind));
        Kind::ALL.map(of_kind).into_iter().fold(Self::EMPTY, Self::and)
    }

    /// What is left when everybody who can has walked into one of the `open` rooms. Each of them is
    /// shown to `watch`.
    #[inline]
    pub(crate) fn go_home(mut self, open: Rooms, mut watch: impl FnMut(Kind, usize)) -> Self {
        loop {
            let homebound = self.0 & open.0 & u32::from_le_bytes(*in_sight(self.taken()));
            if homebound == 0 {
                return self;
            }
            amphipods(homebound).for_each(|(kind, spot)| watch(kind, spot));
            self.0 ^= homebound;
        }
    }
}

fn amphipods(bits: u32) -> impl Iterator<Item = (Kind, usize)> {
    common::bits::ones(bits.into()).map(|bit| (Kind::ALL[bit / 8 % ROOMS], bit % 8))
}

/// The spots, lowest first.
pub(crate) fn each(spots: Spots) -> impl Iterator<Item = usize> {
    common::bits::ones(spots.into())
}

/// The number of spots. A table is quicker than `count_ones` on a CPU that is not known to count.
pub(crate) fn count(spots: Spots) -> u8 {
    static TABLE: [u8; 256] = {
        let mut table = [0; 256];
        let mut spots = 0;
        while spots < table.len() {
            table[spots] = spots.count_ones() as u8;
            spots += 1;
        }
        table
    };
    TABLE[usize::from(spots)]
}

/// The free spots that can be reached from a room's door when some are `taken`.
pub(crate) fn reachable(room: usize, taken: Spots) -> Spots {
    in_sight(taken)[room] & !taken
}

/// The spots that lie between the doors of two rooms.
pub(crate) fn between(room: usize, other: usize) -> Spots {
    left_of(room) ^ left_of(other)
}

/// The spots that are used on the way from a room's door to a spot, that one included.
pub(crate) fn way(room: usize, spot: usize) -> Spots {
    (left_of(room) ^ ((1 << spot) - 1)) | 1 << spot
}

const fn left_of(room: usize) -> Spots {
    (4 << room) - 1
}

/// The fewest steps along the hallway from a room to a kind's own. Leaving one's own room takes a
/// step aside and a step back.
pub(crate) const fn shortest_walk(room: usize, kind: Kind) -> usize {
    if room == kind.home() { 2 } else { door(room).abs_diff(door(kind.home())) }
}

/// For each spot, the energy that stopping there adds to the [`shortest_walk`].
pub(crate) fn detours(room: usize, kind: Kind) -> [usize; SPOTS.len()] {
    let walk = |x: usize| x.abs_diff(door(room)) + x.abs_diff(door(kind.home()));
    SPOTS.map(|x| kind.energy() * (walk(x) - shortest_walk(room, kind)))
}

const fn is_between(x: usize, a: usize, b: usize) -> bool {
    (a < x && x < b) || (b < x && x < a)
}

/// For each room, the spots with none of the `taken` ones between them and its door.
fn in_sight(taken: Spots) -> &'static [Spots; ROOMS] {
    static TABLE: [[Spots; ROOMS]; 256] = {
        let mut table = [[ALL_SPOTS; ROOMS]; 256];
        let mut index = 0;
        while index < table.len() * ROOMS * SPOTS.len() {
            let (taken, room, spot) = (index % 256, index / 256 % ROOMS, index / 256 / ROOMS);
            if taken >> spot & 1 == 1 {
                let (leftwards, rightwards) = ((2 << spot) - 1, ALL_SPOTS >> spot << spot);
                table[taken][room] &= if SPOTS[spot] < door(room) { rightwards } else { leftwards };
            }
            index += 1;
        }
        table
    };
    &TABLE[usize::from(taken)]
}

/// Everybody whom an amphipod on one of the spots would have to pass, and who has to pass it.
pub(crate) fn opponents(kind: Kind, spots: Spots) -> Hallway {
    static TABLE: [[Hallway; ROOMS]; 256] = {
        let mut table = [[Hallway::EMPTY; ROOMS]; 256];
        let mut index = ROOMS;
        while index < table.len() * ROOMS {
            let (spots, home) = (index / ROOMS, index % ROOMS);
            let lowest = head_on(home, spots.trailing_zeros() as usize % SPOTS.len());
            table[spots][home] = table[spots & (spots - 1)][home].and(lowest);
            index += 1;
        }
        table
    };
    TABLE[usize::from(spots)][kind.home()]
}

/// The [`opponents`] of a single amphipod.
const fn head_on(home: usize, spot: usize) -> Hallway {
    let mut found = Hallway::EMPTY;
    let mut index = 0;
    while index < SPOTS.len() * ROOMS {
        let (other_spot, other_home) = (index / ROOMS, index % ROOMS);
        let (x, other_x) = (SPOTS[spot], SPOTS[other_spot]);
        if is_between(other_x, x, door(home)) && is_between(x, other_x, door(other_home)) {
            found = found.and(Hallway::one(Kind::ALL[other_home], other_spot));
        }
        index += 1;
    }
    found
}
