//! The map as a small graph, with no dead ends, and with each corridor as one edge.

use common::prelude::*;

const WALL: u8 = b'#';
/// Searching more than this would be past the work limit in any case.
const MAX_JUNCTIONS: usize = 1_500_000;

/// An entrance, a key, a door, or a tile where three or four ways meet.
pub(crate) struct Junction {
    pub tile: u8,
    /// The next junction in each direction, and the steps to it.
    pub corridors: Vec<(usize, u32)>,
}

/// The tiles inside a border of walls, so that a tile's neighbours are at fixed offsets from its index.
struct Tiles {
    tiles: Vec<u8>,
    offsets: [isize; 4],
}

/// The junctions of a map, in reading order.
pub(crate) fn junctions(map: &Grid<u8>) -> Result<Vec<Junction>> {
    let map = map.bordered(1, WALL);
    let mut tiles = Tiles { tiles: map.cells().to_vec(), offsets: map.offsets() };
    tiles.fill_dead_ends();
    let places: Vec<_> = (0..tiles.tiles.len()).filter(|&at| tiles.is_junction(at)).collect();
    ensure!(places.len() <= MAX_JUNCTIONS, "the vault has too many routes");
    let junction = |&at: &usize| {
        let ends = tiles.exits(at).map(|next| tiles.follow(at, next));
        let corridors = ends.map(|(end, steps)| (places.partition_point(|&it| it < end), steps));
        Junction { tile: tiles.tiles[at], corridors: corridors.collect() }
    };
    Ok(places.iter().map(junction).collect())
}

impl Tiles {
    fn exits(&self, at: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.offsets.map(|offset| at.wrapping_add_signed(offset));
        neighbours.into_iter().filter(|&next| self.tiles[next] != WALL)
    }

    /// Walls up each dead end, as far back as a key, an entrance or a fork.
    fn fill_dead_ends(&mut self) {
        for mut at in 0..self.tiles.len() {
            while matches!(self.tiles[at], b'.' | b'A'..=b'Z') && self.exits(at).count() <= 1 {
                self.tiles[at] = WALL;
                at = self.exits(at).next().unwrap_or(at);
            }
        }
    }

    fn is_junction(&self, at: usize) -> bool {
        match self.tiles[at] {
            WALL => false,
            b'.' => self.exits(at).count() > 2,
            _ => true,
        }
    }

    /// The junction at the end of the corridor that starts with this step, and the steps to it.
    fn follow(&self, mut from: usize, mut at: usize) -> (usize, u32) {
        let mut steps = 1;
        while !self.is_junction(at)
            && let Some(next) = self.exits(at).find(|&next| next != from)
        {
            (from, at) = (at, next);
            steps += 1;
        }
        (at, steps)
    }
}
