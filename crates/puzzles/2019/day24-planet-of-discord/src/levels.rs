//! A minute of part two, with bitwise operations on whole grids.
//!
//! The counts are [bit-sliced](https://en.wikipedia.org/wiki/Bit_slicing): one word holds the tiles that
//! have at least one bug next to them, another those with at least two, and so on. There are no branches,
//! so the compiler can work on several levels at once, with vector instructions.

use common::simd::{dispatch, level};

use crate::{MIDDLE, SIDE, TILES, Tiles};

const TOP: Tiles = 0b11111;
const BOTTOM: Tiles = TOP << (TILES - SIDE);
const LEFT: Tiles = 0b00001_00001_00001_00001_00001;
const RIGHT: Tiles = LEFT << (SIDE - 1);
const HABITABLE: Tiles = (1 << TILES) - 1 - (1 << MIDDLE);

/// The four tiles round the middle one.
const ABOVE: usize = MIDDLE - SIDE;
const BELOW: usize = MIDDLE + SIDE;
const BEFORE: usize = MIDDLE - 1;
const AFTER: usize = MIDDLE + 1;

/// The tiles that have at least so many bugs next to them.
#[derive(Default)]
struct AtLeast {
    one: Tiles,
    two: Tiles,
    three: Tiles,
}

impl AtLeast {
    /// Counts one more bug next to each of these tiles.
    #[inline(always)]
    fn add(&mut self, tiles: Tiles) {
        self.three |= self.two & tiles;
        self.two |= self.one & tiles;
        self.one |= tiles;
    }
}

/// All the levels but the first and the last, a minute later.
pub(crate) fn next(levels: &[Tiles]) -> Vec<Tiles> {
    let mut next = vec![0; levels.len() - 2];
    dispatch!(level(), _ => fill(&mut next, levels));
    next
}

#[inline(always)]
fn fill(next: &mut [Tiles], levels: &[Tiles]) {
    for (next, &three) in next.iter_mut().zip(levels.array_windows()) {
        *next = next_layout(three);
    }
}

#[inline(always)]
fn next_layout([outside, same, inside]: [Tiles; 3]) -> Tiles {
    let mut near = AtLeast::default();
    // A shift leaves one edge with nothing, and that edge is next to a tile of the level outside.
    near.add(same << SIDE | copied(outside, ABOVE, TOP));
    near.add(same >> SIDE | copied(outside, BELOW, BOTTOM));
    near.add((same << 1 & !LEFT) | copied(outside, BEFORE, LEFT));
    near.add((same >> 1 & !RIGHT) | copied(outside, AFTER, RIGHT));
    // Each tile round the middle is next to the five along one edge of the level inside.
    for along in 0..SIDE {
        let top = copied(inside, along, 1 << ABOVE);
        let bottom = copied(inside, TILES - SIDE + along, 1 << BELOW);
        let left = copied(inside, SIDE * along, 1 << BEFORE);
        let right = copied(inside, SIDE * along + SIDE - 1, 1 << AFTER);
        near.add(top | bottom | left | right);
    }
    let crowded = near.three | (near.two & same);
    near.one & !crowded & HABITABLE
}

/// The `targets` if there is a bug on a tile, and otherwise no tiles.
#[inline(always)]
fn copied(bugs: Tiles, tile: usize, targets: Tiles) -> Tiles {
    (bugs >> tile & 1).wrapping_neg() & targets
}
