//! Snailfish numbers as flat rows of slots, and their addition.
//!
//! A tree four deep has room for sixteen leaves. A leaf that is less deep spans 2, 4 or 8 of those
//! slots, and its value is kept in the first of them:
//!
//! ```text
//! [[[[1,2],3],4],5]      1 2 3 . 4 . . . 5 . . . . . . .
//! ```

use std::fmt;

use common::bits::ones;
use common::prelude::*;

use crate::MOST_STEPS;

/// The most pairs that enclose a leaf of a reduced number.
pub(crate) const DEEPEST: usize = 4;
pub(crate) const SLOTS: usize = 1 << DEEPEST;
/// The slots that each operand gets in a sum.
pub(crate) const HALF: usize = SLOTS / 2;

/// A regular number, and its place in a snailfish number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leaf {
    pub(crate) value: u32,
    /// The first slot that it spans. Leaves that are too deep share one.
    pub(crate) slot: u8,
    pub(crate) fate: Fate,
}

/// What happens to a leaf when an addition puts it one level deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    Stays,
    /// It is the left element of a pair that explodes.
    FliesLeft,
    /// It is the right element of a pair that explodes.
    FliesRight,
}

/// A number as one half of a sum, after the explosions within it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Operand {
    pub(crate) values: [u64; HALF],
    /// One bit for each slot in which a leaf starts.
    pub(crate) starts: u32,
    /// What flew out of its left end.
    spilt_left: u64,
    /// What flew out of its right end.
    spilt_right: u64,
    /// Whether its first leaf flies left, taking back whatever had landed on it.
    bounces: bool,
}

impl Operand {
    /// Explodes every pair that is too deep, from left to right, leaving zeros in their slots.
    #[inline]
    pub(crate) fn new(leaves: impl Iterator<Item = Leaf>) -> Self {
        let mut operand = Self { bounces: true, ..Self::default() };
        let mut flying = 0;
        for leaf in leaves {
            let slot = usize::from(leaf.slot) / 2 % HALF;
            let value = u64::from(leaf.value) + std::mem::take(&mut flying);
            operand.starts |= 1 << slot;
            match leaf.fate {
                Fate::Stays => {
                    operand.values[slot] = value;
                    operand.bounces &= slot > 0;
                }
                Fate::FliesLeft => match leaf_before(operand.starts, slot) {
                    Some(before) => operand.values[before] += value,
                    None => operand.spilt_left += value,
                },
                Fate::FliesRight => flying = value,
            }
        }
        Self { spilt_right: flying, ..operand }
    }

    /// The mass that it brings to a sum as the left operand, and as the right.
    pub(crate) fn masses(&self) -> [u64; 2] {
        let kept: u64 = self.values.iter().sum();
        [kept + self.spilt_right, kept + self.spilt_left]
    }

    /// The slot of its last leaf.
    #[inline]
    pub(crate) fn last(&self) -> usize {
        (self.starts | 1).ilog2() as usize
    }

    /// What crosses the middle of a sum: onto this operand's last leaf, and onto `right`'s first.
    #[inline]
    pub(crate) fn crossing(&self, right: &Self) -> [u64; 2] {
        let returned = self.spilt_right * u64::from(right.bounces);
        [right.spilt_left + returned, self.spilt_right - returned]
    }

    /// The sum, with the explosions done and the splits still to come.
    pub(crate) fn join(&self, right: &Self) -> Number {
        let mut values = [0; SLOTS];
        values[..HALF].copy_from_slice(&self.values);
        values[HALF..].copy_from_slice(&right.values);
        let [onto_last, onto_first] = self.crossing(right);
        values[self.last()] += onto_last;
        values[HALF] += onto_first;
        Number { values, starts: self.starts | right.starts << HALF }
    }

    /// The reduced sum.
    pub(crate) fn add(&self, right: &Self, budget: &mut Budget) -> Result<Number> {
        let mut sum = self.join(right);
        sum.split(budget)?;
        Ok(sum)
    }
}

/// The slot of the last leaf that starts before `slot`.
#[inline]
fn leaf_before(starts: u32, slot: usize) -> Option<usize> {
    (starts & ((1 << slot) - 1)).checked_ilog2().map(|before| before as usize)
}

/// A snailfish number that is at most four deep.
///
/// Its mass comes from 32-bit leaves, fewer than 2³² of them, so no slot can overflow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    values: [u64; SLOTS],
    /// One bit for each slot in which a leaf starts. The other slots hold 0.
    starts: u32,
}

impl Number {
    pub(crate) fn from_reduced(leaves: &[Leaf]) -> Self {
        let mut number = Self { values: [0; SLOTS], starts: 0 };
        for leaf in leaves {
            number.values[usize::from(leaf.slot)] = leaf.value.into();
            number.starts |= 1 << leaf.slot;
        }
        number
    }

    /// The leaves of a reduced number.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = Leaf> {
        ones(self.starts.into()).map(|slot| {
            let fate = match (self.span(slot), slot % 2) {
                (1, 0) => Fate::FliesLeft,
                (1, _) => Fate::FliesRight,
                _ => Fate::Stays,
            };
            Leaf { value: self.values[slot] as u32, slot: slot as u8, fate }
        })
    }

    /// The number of slots that the leaf in `slot` spans.
    #[inline]
    fn span(&self, slot: usize) -> usize {
        ((self.starts | 1 << SLOTS) >> (slot + 1)).trailing_zeros() as usize + 1
    }

    /// Splits the leftmost leaf above 9 until there is none.
    fn split(&mut self, budget: &mut Budget) -> Result<()> {
        // No slot before this one is above 9.
        let mut slot = 0;
        while slot < SLOTS {
            budget.spend(1)?;
            let value = self.values[slot];
            if value <= 9 {
                slot += 1;
                continue;
            }
            let (down, up) = (value / 2, value - value / 2);
            let span = self.span(slot);
            if span > 1 {
                self.values[slot] = down;
                self.values[slot + span / 2] = up;
                self.starts |= 1 << (slot + span / 2);
                continue;
            }
            // The new pair is too deep, so it explodes at once.
            self.values[slot] = 0;
            if let Some(next) = self.values.get_mut(slot + 1) {
                *next += up;
            }
            if let Some(before) = leaf_before(self.starts, slot) {
                self.values[before] += down;
                slot = before;
            }
        }
        Ok(())
    }

    /// The magnitude of a reduced number, worked out from the deepest pairs upwards.
    pub(crate) fn magnitude(&self) -> u16 {
        let mut values = self.values;
        for half in [1, 2, 4, 8] {
            for left in (0..SLOTS).step_by(2 * half) {
                if self.starts >> (left + half) & 1 == 1 {
                    values[left] = 3 * values[left] + 2 * values[left + half];
                }
            }
        }
        values[0] as u16
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, slot: usize, span: usize) -> fmt::Result {
        if self.span(slot) == span {
            return write!(f, "{}", self.values[slot]);
        }
        f.write_str("[")?;
        self.write(f, slot, span / 2)?;
        f.write_str(",")?;
        self.write(f, slot + span / 2, span / 2)?;
        f.write_str("]")
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0, SLOTS)
    }
}

/// The steps that a part may take.
pub(crate) fn budget() -> Budget {
    Budget::new(MOST_STEPS, || {
        anyhow!("reducing the sums takes more than the limit of {MOST_STEPS} steps")
    })
}
