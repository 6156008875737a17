//! The bit-sliced map, and the rounds on it.

use common::bits::ones;
use common::prelude::*;
use common::simd::{dispatch, level};

use crate::bounding_box;

/// The elves on a map that has none of them on its edge.
pub(crate) struct Board {
    width: usize,
    elves: Layer,
    edge: Layer,
    /// This round's proposals, to the north, south, west and east.
    proposals: [Layer; 4],
}

/// A set of tiles. Tile `n` in reading order is bit `n / length` of word `n % length`.
///
/// The vector carries the sequence on at both ends, which spares the loops any test for those: the
/// word after the last is the first again, one bit further along.
struct Layer {
    words: Vec<u64>,
    /// Where word 0 is in the vector.
    first: usize,
    length: usize,
}

impl Board {
    /// A map with room round these elves. Only their places relative to each other are kept.
    pub(crate) fn new(elves: &[Point]) -> Self {
        let (corner, size) = bounding_box(elves);
        let margin = 8 + size.x.min(size.y) / 16;
        // With whole vectors in a row, the words above and below an aligned one are aligned too.
        let width = (size.x + 2 * margin).next_multiple_of(4);
        // A clash involves tiles two rows apart, so there are words for at least two rows.
        let length =
            (width * (size.y + 2 * margin)).div_ceil(64).max(2 * width).next_multiple_of(16);
        let empty = || Layer::new(length, 2 * width);

        // The map has as many rows as the words hold. Those to spare go below the elves.
        let height = 64 * length / width;
        let sides = (0..height).flat_map(|y| [y * width, (y + 1) * width - 1]);
        let ends = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
        let tile = |elf: &Point| (elf.y - corner.y + margin) * width + elf.x - corner.x + margin;
        let elves = empty().with(elves.iter().map(tile));
        let edge = empty().with(sides.chain(ends));
        Self { width, elves, edge, proposals: [(); 4].map(|()| empty()) }
    }

    pub(crate) fn elves(&self) -> Vec<Point> {
        let mut elves = Vec::new();
        for (index, &word) in self.elves.view(0).iter().enumerate() {
            let tiles = ones(word).map(|bit| bit * self.elves.length + index);
            elves.extend(tiles.map(|tile| Point::new(tile % self.width, tile / self.width)));
        }
        elves
    }

    /// Plays until nobody moves, and gives the number of that round, counted from 1.
    pub(crate) fn settle(&mut self) -> Result<usize> {
        let mut budget = Budget::new(300_000_000, || anyhow!("the elves take too long to stop"));
        let mut round = 0;
        while self.play(round) {
            budget.spend(self.elves.length)?;
            round += 1;
        }
        Ok(round + 1)
    }

    /// Plays a round, counted from 0, and says whether anybody moved.
    pub(crate) fn play(&mut self, round: usize) -> bool {
        let row = self.width.cast_signed();
        let (has_moved, is_on_edge) = dispatch!(level(), _ => {
            self.elves.carry_on(self.width + 1, self.width + 1);
            let [north, south, west, east] = self.proposals.each_mut().map(Layer::own);
            // With the order as a constant, each copy of the loop is free of branches.
            match round % 4 {
                0 => propose::<0>(&self.elves, row, north, south, west, east),
                1 => propose::<1>(&self.elves, row, north, south, west, east),
                2 => propose::<2>(&self.elves, row, north, south, west, east),
                _ => propose::<3>(&self.elves, row, north, south, west, east),
            }
            take_steps(self.elves.own(), &mut self.proposals, self.edge.view(0), row)
        });
        if is_on_edge {
            *self = Self::new(&self.elves());
        }
        has_moved
    }
}

/// The first half of a round: each elf with a neighbour picks the first clear side, from `FIRST`
/// on.
#[inline(always)]
fn propose<const FIRST: usize>(
    elves: &Layer,
    row: isize,
    north: &mut [u64],
    south: &mut [u64],
    west: &mut [u64],
    east: &mut [u64],
) {
    let (nw, n, ne) = (elves.view(-row - 1), elves.view(-row), elves.view(-row + 1));
    let (w, here, e) = (elves.view(-1), elves.view(0), elves.view(1));
    let (sw, s, se) = (elves.view(row - 1), elves.view(row), elves.view(row + 1));
    for i in 0..elves.length {
        let (above, below) = (nw[i] | n[i] | ne[i], sw[i] | s[i] | se[i]);
        let blocked = [above, below, nw[i] | w[i] | sw[i], ne[i] | e[i] | se[i]];
        let mut undecided = here[i] & (above | below | w[i] | e[i]);
        let mut chosen = [0; 4];
        for side in [FIRST, (FIRST + 1) % 4, (FIRST + 2) % 4, (FIRST + 3) % 4] {
            chosen[side] = undecided & !blocked[side];
            undecided &= blocked[side];
        }
        [north[i], south[i], west[i], east[i]] = chosen;
    }
}

/// The second half of a round. It says whether anybody moved, and whether on to the edge.
#[inline(always)]
fn take_steps(
    elves: &mut [u64],
    wishes: &mut [Layer; 4],
    edge: &[u64],
    row: isize,
) -> (bool, bool) {
    let [north, south, west, east] = wishes;
    north.carry_on(0, 2 * row.unsigned_abs());
    south.carry_on(2 * row.unsigned_abs(), 0);
    west.carry_on(0, 2);
    east.carry_on(2, 0);
    // For each way: who wants to go from here, who wants to come here, and who is coming head on.
    let ways = [
        (north.view(0), north.view(row), south.view(-2 * row)),
        (south.view(0), south.view(-row), north.view(2 * row)),
        (west.view(0), west.view(1), east.view(-2)),
        (east.view(0), east.view(-1), west.view(2)),
    ];
    let (mut moved, mut on_edge) = (0, 0);
    for (i, (elves, edge)) in elves.iter_mut().zip(edge).enumerate() {
        let (mut leaving, mut arriving) = (0, 0);
        for (going, coming, opposed) in ways {
            leaving |= going[i] & !opposed[i];
            // At most two want one tile, and then they cancel out.
            arriving ^= coming[i];
        }
        *elves ^= leaving | arriving;
        moved |= arriving;
        on_edge |= arriving & edge;
    }
    (moved != 0, on_edge != 0)
}

impl Layer {
    /// An empty layer with `spare` words at each end. Word 0 starts a cache line, for speed.
    fn new(length: usize, spare: usize) -> Self {
        let words = vec![0; length + 2 * spare + 8];
        let first = spare + words[spare..].as_ptr().align_offset(64).min(8);
        Self { words, first, length }
    }

    /// Adds these tiles.
    fn with(mut self, tiles: impl Iterator<Item = usize>) -> Self {
        for tile in tiles {
            self.words[self.first + tile % self.length] |= 1 << (tile / self.length);
        }
        self
    }

    /// The words in which each tile has what lies `distance` tiles after it.
    #[inline(always)]
    fn view(&self, distance: isize) -> &[u64] {
        &self.words[self.first.wrapping_add_signed(distance)..][..self.length]
    }

    #[inline(always)]
    fn own(&mut self) -> &mut [u64] {
        &mut self.words[self.first..][..self.length]
    }

    /// Brings some words before the first and after the last up to date.
    #[inline(always)]
    fn carry_on(&mut self, before: usize, after: usize) {
        let (earlier, rest) = self.words.split_at_mut(self.first);
        let (own, later) = rest.split_at_mut(self.length);
        let copies = earlier[self.first - before..].iter_mut().zip(&own[self.length - before..]);
        copies.for_each(|(copy, word)| *copy = word << 1);
        later[..after].iter_mut().zip(&*own).for_each(|(copy, word)| *copy = word >> 1);
    }
}
