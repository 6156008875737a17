//! Snailfish numbers as flat rows of slots, and their addition.

use common::bits::ones;
use common::prelude::*;

/// The most pairs that enclose a leaf of a reduced number.
pub(crate) const DEEPEST: u8 = 4;
pub(crate) const SLOTS: usize = 1 << DEEPEST;

/// A regular number, and its place in a snailfish number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leaf {
    pub(crate) value: u16,
    pub(crate) depth: u8,
    /// The first slot that it spans. Leaves that are too deep share one.
    pub(crate) slot: u8,
    pub(crate) is_left: bool,
}

/// A number as one half of a sum, after the explosions within it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Operand {
    /// It takes up the first half of the slots.
    half: Number,
    /// What flew out of its left end, and out of its right end.
    spilt: [u16; 2],
    /// Whether its first leaf exploded, and so would hand back whatever had landed on it.
    bounces: bool,
}

impl Operand {
    /// Puts the leaves one level deeper, and explodes those that are then too deep.
    pub(crate) fn new(leaves: &[Leaf]) -> Self {
        let mut half = Number::default();
        let (mut flown_left, mut flying) = (0, 0);
        for leaf in leaves {
            let slot = usize::from(leaf.slot / 2);
            let value = leaf.value + std::mem::take(&mut flying);
            half.starts |= 1 << slot;
            match (leaf.depth, leaf.is_left, half.before(slot)) {
                (..DEEPEST, ..) => half.values[slot] = value,
                (_, true, Some(before)) => half.values[before] += value,
                (_, true, None) => flown_left += value,
                (_, false, _) => flying = value,
            }
        }
        Self { half, spilt: [flown_left, flying], bounces: leaves[0].depth >= DEEPEST }
    }

    /// The mass that it brings to a sum as the left operand (side 0), or as the right (side 1).
    pub(crate) fn mass(&self, side: usize) -> u16 {
        self.half.values.iter().sum::<u16>() + self.spilt[1 - side]
    }

    /// The sum, with its explosions done and its splits still to come.
    pub(crate) fn join(&self, right: &Self) -> Number {
        let mut sum = self.half;
        let last = sum.before(SLOTS / 2).unwrap_or(0);
        sum.values[SLOTS / 2..].copy_from_slice(&right.half.values[..SLOTS / 2]);
        sum.starts |= right.half.starts << (SLOTS / 2);
        sum.values[last] += right.spilt[0];
        sum.values[if right.bounces { last } else { SLOTS / 2 }] += self.spilt[1];
        sum
    }
}

/// A snailfish number that is at most four deep.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Number {
    /// The value of each leaf, in the first of its slots. The other slots hold 0.
    pub(crate) values: [u16; SLOTS],
    /// One bit for each slot in which a leaf starts.
    pub(crate) starts: u16,
}

impl Number {
    /// The number with these leaves, if it is reduced.
    pub(crate) fn reduced(leaves: &[Leaf]) -> Option<Self> {
        let mut number = Self::default();
        for leaf in leaves {
            number.values[usize::from(leaf.slot)] = leaf.value;
            number.starts |= 1 << leaf.slot;
        }
        leaves.iter().all(|leaf| leaf.value <= 9 && leaf.depth <= DEEPEST).then_some(number)
    }

    /// Splits the leftmost leaf above 9 until there is none.
    pub(crate) fn split(&mut self, budget: &mut Budget) -> Result<()> {
        // No slot before this one is above 9.
        let mut slot = 0;
        while slot < SLOTS {
            let value = self.values[slot];
            if value <= 9 {
                slot += 1;
                continue;
            }
            budget.spend(1)?;
            let (down, up) = (value / 2, value.div_ceil(2));
            let half = self.span(slot) / 2;
            if half > 0 {
                self.values[slot] = down;
                self.values[slot + half] = up;
                self.starts |= 1 << (slot + half);
                continue;
            }
            // The new pair is too deep, so it explodes at once.
            self.values[slot] = 0;
            if let Some(next) = self.values.get_mut(slot + 1) {
                *next += up;
            }
            if let Some(before) = self.before(slot) {
                self.values[before] += down;
                slot = before;
            }
        }
        Ok(())
    }

    /// The slot of the last leaf that starts before `slot`.
    fn before(&self, slot: usize) -> Option<usize> {
        Some((self.starts & ((1 << slot) - 1)).checked_ilog2()? as usize)
    }

    /// The number of slots that the leaf in `slot` spans.
    pub(crate) fn span(&self, slot: usize) -> usize {
        ((u32::from(self.starts) | 1 << SLOTS) >> (slot + 1)).trailing_zeros() as usize + 1
    }

    /// The leaves of a reduced number.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = Leaf> {
        ones(self.starts.into()).map(|slot| {
            let span = self.span(slot);
            let depth = DEEPEST - span.ilog2() as u8;
            Leaf { value: self.values[slot], depth, slot: slot as u8, is_left: slot & span == 0 }
        })
    }

    /// The magnitude, worked out from the deepest pairs upwards.
    pub(crate) fn magnitude(&self) -> u16 {
        let mut values = self.values;
        for half in [1, 2, 4, 8] {
            for left in (0..SLOTS).step_by(2 * half) {
                if self.starts >> (left + half) & 1 == 1 {
                    values[left] = 3 * values[left] + 2 * values[left + half];
                }
            }
        }
        values[0]
    }
}
