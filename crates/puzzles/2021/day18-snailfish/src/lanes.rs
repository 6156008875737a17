//! Many sums reduced side by side: one vector for each slot, and one byte of it for each sum.
//!
//! When a deepest leaf splits, half of it lands on the leaf before, which often splits next. Such a
//! chain of splits runs leftwards, so one [`sweep`](Sums::sweep) from right to left follows it all
//! the way, in every lane at once and with no branch.
//!
//! A byte is enough when the operands are reduced. After the explosions the mass is at most 270 and
//! no slot is above 27, so a mass above 250 puts 5 or more into at least five of the eight couples
//! of slots. Whenever a leaf splits, 5 or more stay in its couple. Four other couples therefore
//! always hold 20 between them, and no slot passes 250.

use std::array::from_fn;

use common::simd::prelude::*;
use common::simd::{dispatch, level};

use crate::number::{HALF, Operand, SLOTS};

/// The sums that are reduced in one call: as many as the widest vector has bytes.
pub(crate) const BATCH: usize = 64;

/// The mass of the heaviest sum of reduced numbers: fifteen nines from each.
pub(crate) const MOST_MASS: u64 = 270;

/// Stands for a slot in which no leaf starts.
const GAP: u8 = u8::MAX;

/// The slots of an [`Operand`], a byte each. It is of use only if the number was reduced.
#[derive(Clone, Copy)]
pub(crate) struct Packed {
    bytes: u64,
    /// The lowest bit of the last leaf.
    last: u32,
}

impl Packed {
    pub(crate) fn new(operand: &Operand) -> Self {
        let byte = |slot| match operand.starts >> slot & 1 {
            1 => operand.values[slot] as u8,
            _ => GAP,
        };
        Self { bytes: u64::from_le_bytes(from_fn(byte)), last: 8 * operand.last() as u32 }
    }

    /// Like [`Operand::join`], given what [crosses](Operand::crossing) the middle.
    #[inline]
    pub(crate) fn join(self, right: Self, [onto_last, onto_first]: [u64; 2]) -> [u8; SLOTS] {
        let (left, right) = (self.bytes + (onto_last << self.last), right.bytes + onto_first);
        (u128::from(left) | u128::from(right) << (8 * HALF)).to_le_bytes()
    }
}

/// The magnitude of each sum, once it is reduced.
pub(crate) fn magnitudes(sums: &[[u8; SLOTS]; BATCH]) -> [u16; BATCH] {
    dispatch!(level(), simd => reduce_all(simd, sums))
}

#[inline(always)]
fn reduce_all<S: Simd>(simd: S, sums: &[[u8; SLOTS]; BATCH]) -> [u16; BATCH] {
    let mut magnitudes = [0; BATCH];
    for (sums, magnitudes) in sums.chunks(S::u8s::LEN).zip(magnitudes.chunks_mut(S::u8s::LEN)) {
        let mut sums = Sums::load(simd, sums.as_flattened());
        while sums.sweep(simd) {}
        sums.measure(simd, magnitudes);
    }
    magnitudes
}

/// One sum in each lane. A spare slot at the end takes what falls off the right.
struct Sums<S: Simd> {
    values: [S::u8s; SLOTS + 1],
    /// The lanes in which a leaf starts in each slot.
    starts: [S::mask8s; SLOTS + 1],
}

impl<S: Simd> Sums<S> {
    /// Turns bytes that run sum by sum into vectors that run slot by slot.
    #[inline(always)]
    fn load(simd: S, bytes: &[u8]) -> Self {
        let zero = S::u8s::splat(simd, 0);
        let mut rows = [zero; SLOTS];
        for (row, bytes) in rows.iter_mut().zip(bytes.chunks_exact(S::u8s::LEN)) {
            *row = S::u8s::from_slice(simd, bytes);
        }
        // De-interleaving all the bytes, four times over, transposes them.
        for _ in 0..SLOTS.ilog2() {
            let dealt = rows;
            for row in 0..HALF {
                (rows[row], rows[HALF + row]) = dealt[2 * row].deinterleave(dealt[2 * row + 1]);
            }
        }
        let mut sums = Self { values: [zero; SLOTS + 1], starts: [zero.simd_eq(0); SLOTS + 1] };
        for (slot, row) in rows.into_iter().enumerate() {
            sums.starts[slot] = row.simd_ne(GAP);
            sums.values[slot] = sums.starts[slot].select(row, zero);
        }
        sums
    }

    /// Follows one chain of splits in each lane, and says whether there was any.
    #[inline(always)]
    fn sweep(&mut self, simd: S) -> bool {
        // A leaf may split only if the largest before it is at most 9. The sweep comes from the
        // right, so it has changed none of those when it gets there.
        let zero = S::u8s::splat(simd, 0);
        let (mut before, mut largest) = ([zero; SLOTS], zero);
        for (before, &value) in before.iter_mut().zip(&self.values) {
            *before = largest;
            largest = largest.max(value);
        }
        if largest.simd_le(9).all_true() {
            return false;
        }
        let mut flying = zero;
        for first in [12, 8, 4, 0] {
            flying = self.visit(simd, first + 3, before[first + 3], flying);
            flying = self.visit(simd, first + 2, before[first + 2], flying);
            flying = self.visit(simd, first + 1, before[first + 1], flying);
            flying = self.visit(simd, first, before[first], flying);
        }
        true
    }

    /// Lands what is flying left on a slot, splits it where that is due, and returns what flies on.
    #[inline(always)]
    fn visit(&mut self, simd: S, slot: usize, before: S::u8s, flying: S::u8s) -> S::u8s {
        let zero = S::u8s::splat(simd, 0);
        let value = self.starts[slot].select(self.values[slot] + flying, zero);
        let passing = self.starts[slot].select(zero, flying);
        let mut splits = value.simd_gt(9) & before.simd_le(9);
        let down = value >> 1;
        let up = value - down;

        // The smaller half flies left from a leaf that spans one slot, and otherwise stays.
        let explodes = if slot % 2 == 1 { splits } else { splits & self.starts[slot + 1] };
        self.values[slot] = explodes.select(zero, splits.select(down, value));

        // The larger half goes to the middle of a wide leaf's span, and otherwise to the next slot.
        for half in [4, 2] {
            if slot.is_multiple_of(2 * half) {
                let here = splits & !self.starts[slot + half];
                self.values[slot + half] = here.select(up, self.values[slot + half]);
                self.starts[slot + half] |= here;
                splits &= !here;
            }
        }
        self.values[slot + 1] += splits.select(up, zero);
        if slot.is_multiple_of(2) {
            self.starts[slot + 1] |= splits;
        }
        explodes.select(down, passing)
    }

    /// Writes each lane's magnitude. The two deepest levels come to at most 225, so they use bytes.
    #[inline(always)]
    fn measure(mut self, simd: S, magnitudes: &mut [u16]) {
        for half in [1, 2] {
            for slot in (0..SLOTS).step_by(2 * half) {
                let (left, both) =
                    (self.values[slot], self.values[slot] + self.values[slot + half]);
                self.values[slot] = self.starts[slot + half].select(left + both + both, left);
            }
        }
        // A half that is a single leaf counts once, where the left of a pair counts three times.
        for (slot, weight) in [(0, 3), (HALF, 2)] {
            let (left, right) = (self.values[slot], self.values[slot + 4]);
            let extra = self.starts[slot + 4].select(left, S::u8s::splat(simd, 0));
            let parts = left.as_slice().iter().zip(extra.as_slice()).zip(right.as_slice());
            for (magnitude, ((&left, &extra), &right)) in magnitudes.iter_mut().zip(parts) {
                *magnitude +=
                    weight * (u16::from(left) + 2 * (u16::from(extra) + u16::from(right)));
            }
        }
    }
}
