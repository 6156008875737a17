//! A list in short blocks, in which an item is quick to find and to move.

use std::array::from_fn;

use common::simd::{dispatch, level};

/// The most lines that a block holds.
const SEATS: usize = 128;

/// How many lines a block is dealt, which leaves it space to grow.
const SHARE: usize = 80;

/// An array that starts on a cache line, so that no vector of it lies across two.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned<T>(T);

/// The lines of the file in a circle, which is cut open at position 0.
struct Circle {
    /// For each seat of each block, how many of the block's lines come earlier. Junk if it is
    /// empty.
    ranks: Vec<Aligned<[u8; SEATS]>>,
    /// For each block, a bit for each empty seat.
    empty: Vec<u128>,
    /// The position at which each block starts, in groups that fill whole vectors. The padding is
    /// the position of the end.
    starts: Vec<Aligned<[u16; 64]>>,
    /// The block and the seat of each line, which it keeps until its own next move.
    homes: Vec<(u16, u8)>,
}

/// The order of the lines after some rounds in which each moves forwards by its number of places.
/// A move is shorter than a lap of the other lines.
pub(crate) fn mix(moves: &[usize], rounds: usize) -> Vec<usize> {
    let mut circle = Circle::deal(0..moves.len());
    if moves.len() > 1 {
        (0..rounds).for_each(|_| dispatch!(level(), _ => circle.round(moves)));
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
        let starts = |group: usize| Aligned(from_fn(|block| start(64 * group + block)));
        Self {
            ranks: vec![Aligned(from_fn(|seat| seat as u8)); count],
            empty: (0..count).map(|block| u128::MAX << (start(block + 1) - start(block))).collect(),
            starts: (0..=count / 64).map(starts).collect(),
            homes: positions.map(|at| ((at / SHARE) as u16, (at % SHARE) as u8)).collect(),
        }
    }

    #[inline(always)]
    fn round(&mut self, moves: &[usize]) {
        let others = moves.len() - 1;
        let mut from = self.position(0);
        for (line, places) in moves.iter().enumerate() {
            // The remainder, without dividing: one of these two is in range, and it is the smaller.
            let to = (from + places).min((from + places).wrapping_sub(others));
            // The next line is looked up before this move and then corrected for it, so that the
            // processor can work on both at once.
            let next = self.position((line + 1).min(others));
            self.shift(line, from, to);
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
        self.starts[block / 64].0[block % 64]
    }

    /// Takes a line out at one position, and puts it in at a position of the shortened list.
    #[inline(always)]
    fn shift(&mut self, line: usize, from: usize, to: usize) {
        let (block, seat) = self.home(line);
        let old_rank = self.ranks[block].0[seat];
        for rank in &mut self.ranks[block].0 {
            *rank = rank.wrapping_sub(u8::from(*rank > old_rank));
        }
        self.empty[block] |= 1 << seat;

        let block = self.move_starts(from as u16, to as u16);
        let new_rank = (to as u16 - self.start(block)) as u8;
        let (Aligned(ranks), empty) = (&mut self.ranks[block], &mut self.empty[block]);
        for rank in &mut *ranks {
            *rank = rank.wrapping_add(u8::from(*rank >= new_rank));
        }
        let seat = empty.trailing_zeros() as usize;
        ranks[seat] = new_rank;
        *empty &= *empty - 1;
        self.homes[line] = (block as u16, seat as u8);
        if *empty == 0 {
            *self = Self::deal((0..self.homes.len()).map(|line| self.position(line)));
        }
    }

    /// Corrects the starts for a move, and returns the block in which it ends.
    #[inline(always)]
    fn move_starts(&mut self, from: u16, to: u16) -> usize {
        // The position, as things stand, of the line that the moving one will precede.
        let before = to + u16::from(to >= from);
        let mut later_blocks = 0;
        for Aligned(group) in &mut self.starts {
            for start in group {
                let is_later = u16::from(*start > before);
                *start = *start + is_later - u16::from(*start > from);
                later_blocks += is_later;
            }
        }
        64 * self.starts.len() - usize::from(later_blocks) - 1
    }
}
