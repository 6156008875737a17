//! The map as junctions, and the corridors between them.

use common::prelude::*;

use crate::{FOREST, PATH};

/// The numbers of the junctions where a hike begins and ends. Neither has more than one exit.
pub(crate) const START: usize = 0;
pub(crate) const GOAL: usize = 1;

/// This bounds the depth of the recursion in part one.
const MAX_JUNCTIONS: usize = 1000;

/// What can be reached from the start, without dead ends and corridors that come back on themselves.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) junctions: Vec<Junction>,
    /// The steps along each corridor.
    pub(crate) lengths: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Junction {
    /// Its index in the map.
    pub(crate) tile: usize,
    pub(crate) exits: Vec<Exit>,
}

/// A corridor, as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    pub(crate) heading: Direction,
    pub(crate) corridor: usize,
    /// The junction at the other end.
    pub(crate) to: usize,
    /// Whether the slopes allow going this way.
    pub(crate) is_downhill: bool,
}

/// Where a walk along a corridor ends.
pub(crate) struct Walk {
    tile: usize,
    heading: Direction,
    length: u32,
    is_dead_end: bool,
    /// Whether the slopes allow the walk, and whether they allow its reverse.
    is_downhill: [bool; 2],
}

impl Graph {
    pub(crate) fn new(map: &Grid<u8>, gaps: [usize; 2]) -> Result<Self> {
        let junction = |tile| Junction { tile, exits: Vec::with_capacity(4) };
        let mut junctions = Vec::from(gaps.map(junction));
        let mut lengths = Vec::new();
        let mut numbers: FastMap<_, _> = gaps.into_iter().zip([START, GOAL]).collect();
        let mut waiting = vec![START];
        while let Some(from) = waiting.pop() {
            for (heading, offset) in Direction::ALL.into_iter().zip(map.offsets()) {
                let Junction { tile, ref exits } = junctions[from];
                let is_known = exits.iter().any(|exit| exit.heading == heading);
                if is_known || map.cells()[tile.wrapping_add_signed(offset)] == FOREST {
                    continue;
                }
                let walk = walk(map, tile, heading, |_| {});
                if walk.tile == tile || (walk.is_dead_end && walk.tile != gaps[GOAL]) {
                    continue;
                }
                let to = *numbers.entry(walk.tile).or_insert_with(|| {
                    waiting.push(junctions.len());
                    junctions.push(junction(walk.tile));
                    junctions.len() - 1
                });
                let corridor = lengths.len();
                let [there, back] = walk.is_downhill;
                lengths.push(walk.length);
                junctions[from].exits.push(Exit { heading, corridor, to, is_downhill: there });
                let heading = walk.heading.back();
                junctions[to].exits.push(Exit { heading, corridor, to: from, is_downhill: back });
            }
            ensure!(junctions.len() <= MAX_JUNCTIONS, "the map has over 1,000 junctions");
        }
        Ok(Self { junctions, lengths })
    }
}

/// Follows a corridor until it forks or ends, and shows `visit` each tile that it enters.
#[inline]
pub(crate) fn walk(
    map: &Grid<u8>,
    mut tile: usize,
    mut heading: Direction,
    mut visit: impl FnMut(usize),
) -> Walk {
    let (tiles, offsets) = (map.cells(), map.offsets());
    let can_leave =
        |tile: usize, way: Direction| tiles[tile] == PATH || char::from(tiles[tile]) == way.arrow();
    let mut length = 0;
    let mut is_downhill = [true; 2];
    loop {
        is_downhill[0] &= can_leave(tile, heading);
        tile = tile.wrapping_add_signed(offsets[heading.index()]);
        is_downhill[1] &= can_leave(tile, heading.back());
        length += 1;
        visit(tile);
        // A bit for each way on. Bends are hard to predict, so the way is computed without branching.
        let open =
            |way: usize| u32::from(tiles[tile.wrapping_add_signed(offsets[way])] != FOREST) << way;
        let ways = (open(0) | open(1) | open(2) | open(3)) & !(1 << heading.back().index());
        if !ways.is_power_of_two() {
            return Walk { tile, heading, length, is_dead_end: ways == 0, is_downhill };
        }
        heading = Direction::ALL[ways.trailing_zeros() as usize % 4];
    }
}
