//! A list in short blocks, in which an item is quick to find and to move.

use std::array::from_fn;

use common::simd::{dispatch, level, prelude::*, u8x64, u16x32};

/// The most lines that a block holds.
const SEATS: usize = 128;
const LAST_RANK: u8 = SEATS as u8 - 1;

/// How many lines a block is dealt, which leaves it space to grow.
const SHARE: usize = 64;

/// How many starts of blocks fill a vector.
const GROUP: usize = 32;

/// An array that starts on a cache line, so that no vector of it lies across two.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned<T>(T);

/// The lines of the file in a circle, which is cut open at position 0.
struct Circle {
    /// For each seat of each block, how many of its seats come earlier. The empty ones come last.
    ranks: Vec<Aligned<[u8; SEATS]>>,
    /// The position at which each block starts, in groups that fill whole vectors. The padding is
    /// the position of the end.
    starts: Vec<Aligned<[u16; GROUP]>>,
    /// The block and the seat of each line, which it keeps until its own next move.
    homes: Vec<(u16, u8)>,
}

/// The order of the lines after some rounds in which each moves forwards by its number of places.
/// A move is shorter than a lap of the other lines.
pub(crate) fn mix(moves: &[usize], rounds: usize) -> Vec<usize> {
    let mut circle = Circle::deal(0..moves.len());
    if moves.len() > 1 {
        (0..rounds).for_each(|_| dispatch!(level(), simd => circle.round(simd, moves)));
    }
    let mut order = vec![0; moves.len()];
    (0..moves.len()).for_each(|line| order[circle.position(line)] = line);
    order
}

impl Circle {
    /// Deals the lines evenly into blocks, given the position of each.
    fn deal(positions: impl ExactSizeIterator<Item = usize>) -> Self {
        let (lines, count) = (positions.len(), positions.len().div_ceil(SHARE));
        let start = |block: usize| lines.min(block * SHARE) as u16;
        let starts = |group: usize| Aligned(from_fn(|block| start(GROUP * group + block)));
        Self {
            ranks: vec![Aligned(from_fn(|seat| seat as u8)); count],
            starts: (0..=count / GROUP).map(starts).collect(),
            homes: positions.map(|at| ((at / SHARE) as u16, (at % SHARE) as u8)).collect(),
        }
    }

    #[inline(always)]
    fn round<S: Simd>(&mut self, simd: S, moves: &[usize]) {
        let others = moves.len() - 1;
        let mut from = self.position(0);
        for (line, places) in moves.iter().enumerate() {
            // The remainder, without dividing: one of these two is in range, and it is the smaller.
            let to = (from + places).min((from + places).wrapping_sub(others));
            // The next line is looked up before this move and then corrected for it, so that the
            // processor can work on both at once.
            let next = self.position((line + 1).min(others));
            self.shift(simd, line, from as u16, to as u16);
            from = next - usize::from(next > from);
            from += usize::from(from >= to);
        }
    }

    #[inline(always)]
    fn position(&self, line: usize) -> usize {
        let (block, seat) = self.home(line);
        usize::from(self.start(block)) + usize::from(self.ranks[block].0[seat])
    }

    #[inline(always)]
    fn home(&self, line: usize) -> (usize, usize) {
        let (block, seat) = self.homes[line];
        // The remainder changes nothing, but spares the compiler a bounds check.
        (block.into(), usize::from(seat) % SEATS)
    }

    #[inline(always)]
    fn start(&self, block: usize) -> u16 {
        self.starts[block / GROUP].0[block % GROUP]
    }

    /// Takes a line out at one position, and puts it in at a position of the shortened list.
    #[inline(always)]
    fn shift<S: Simd>(&mut self, simd: S, line: usize, from: u16, to: u16) {
        let (block, seat) = self.home(line);
        leave(simd, &mut self.ranks[block].0, seat);
        let block = self.move_starts(simd, from, to);
        let start = self.start(block);
        let seat = join(simd, &mut self.ranks[block].0, (to - start) as u8);
        self.homes[line] = (block as u16, seat);
        if usize::from(self.start(block + 1) - start) == SEATS {
            *self = Self::deal((0..self.homes.len()).map(|line| self.position(line)));
        }
    }

    /// Corrects the starts for a move, and returns the block in which it ends.
    #[inline(always)]
    fn move_starts<S: Simd>(&mut self, simd: S, from: u16, to: u16) -> usize {
        // The position, as things stand, of the line that the moving one will precede.
        let before = to + u16::from(to >= from);
        let mut earlier_blocks = 0;
        for Aligned(group) in &mut self.starts {
            let old = u16x32::load_array_ref(simd, group);
            let shortened = old.simd_gt(from).select(old - 1, old);
            let is_earlier = old.simd_le(before);
            is_earlier.select(shortened, shortened + 1).store_array(group);
            earlier_blocks += is_earlier.to_bitmask().count_ones();
        }
        earlier_blocks as usize - 1
    }
}

/// Empties a seat, by giving it the last rank.
#[inline(always)]
fn leave<S: Simd>(simd: S, ranks: &mut [u8; SEATS], seat: usize) {
    let rank = ranks[seat];
    for half in ranks.as_chunks_mut().0 {
        let old = u8x64::load_array_ref(simd, half);
        let new = old.simd_gt(rank).select(old - 1, old);
        old.simd_eq(rank).select(u8x64::splat(simd, LAST_RANK), new).store_array(half);
    }
}

/// Gives a rank to the seat that had the last one, and returns that seat.
#[inline(always)]
fn join<S: Simd>(simd: S, ranks: &mut [u8; SEATS], rank: u8) -> u8 {
    let mut taken = 0;
    for (index, half) in ranks.as_chunks_mut().0.iter_mut().enumerate() {
        let old = u8x64::load_array_ref(simd, half);
        let new = old.simd_ge(rank).select(old + 1, old);
        let is_last = old.simd_eq(LAST_RANK);
        is_last.select(u8x64::splat(simd, rank), new).store_array(half);
        taken |= u128::from(is_last.to_bitmask()) << (64 * index);
    }
    taken.trailing_zeros() as u8
}
