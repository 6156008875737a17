//! An upper bound on the tiles that a beam energizes, found without copying the grid.

use common::prelude::*;

use crate::{Beam, Light};

/// Follows one beam after another through some light that is there already.
pub(crate) struct Scout<'a> {
    tiles: &'a Grid<u8>,
    light: &'a Light,
    /// The light's ways, with marks on the splitters that the present beam has met. Mirrors alone
    /// cannot lead a beam into a loop, so no other tile needs one.
    ways: Vec<u8>,
    marked: Vec<usize>,
    waiting: Vec<(usize, Direction)>,
}

impl<'a> Scout<'a> {
    pub(crate) fn new(tiles: &'a Grid<u8>, light: &'a Light) -> Self {
        let ways = light.ways.cells().to_vec();
        Self { tiles, light, ways, marked: Vec::new(), waiting: Vec::new() }
    }

    /// The tiles of the light and of the beam together. One that the beam crosses twice may count
    /// twice.
    pub(crate) fn bound(&mut self, (start, way): Beam, budget: &mut Budget) -> Result<usize> {
        let (tiles, offsets) = (self.tiles.cells(), self.tiles.offsets());
        let ways = &mut self.ways[..tiles.len()];
        let mut bound = self.light.energized;
        let mut steps = 0;
        self.waiting.push((self.tiles.index_of(start), way));
        while let Some((mut at, mut way)) = self.waiting.pop() {
            while ways[at] & (1 << way.index()) == 0 {
                bound += usize::from(ways[at] == 0);
                steps += 1;
                // Most tiles are empty, and this one test is quicker than the match.
                if tiles[at] != b'.' {
                    match (tiles[at], way.is_vertical()) {
                        (b'/', true) | (b'\\', false) => way = way.right(),
                        (b'/', false) | (b'\\', true) => way = way.left(),
                        (b'-', true) | (b'|', false) => {
                            // Light now leaves at both ends, so no other beam has anything to add here.
                            ways[at] = 0b1111;
                            self.marked.push(at);
                            way = way.right();
                            let behind = at.wrapping_add_signed(-offsets[way.index()]);
                            self.waiting.push((behind, way.back()));
                        }
                        (b'-' | b'|', _) => {
                            ways[at] |= 1 << way.index();
                            self.marked.push(at);
                        }
                        _ => {}
                    }
                }
                at = at.wrapping_add_signed(offsets[way.index()]);
            }
        }
        for at in self.marked.drain(..) {
            ways[at] = self.light.ways.cells()[at];
        }
        budget.spend(steps)?;
        Ok(bound)
    }
}
