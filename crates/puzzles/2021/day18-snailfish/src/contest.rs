//! The search for the two numbers whose sum has the largest magnitude, by branch and bound.

use std::cmp::Reverse;

use common::prelude::*;

use crate::lanes::{self, BATCH, MOST_MASS, Packed};
use crate::number::{Operand, SLOTS, budget};
use crate::{Homework, MOST_NUMBERS};

/// What each slot counts for in a magnitude, largest first: 3 for every left turn on the way to
/// it, times 2 for every right turn. A wider leaf counts for less than its first slot would.
const WEIGHTS: [u16; SLOTS] = [81, 54, 54, 54, 54, 36, 36, 36, 36, 36, 36, 24, 24, 24, 24, 16];

/// The best sum: its magnitude, and the lines of its operands, counted from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Winner {
    pub(crate) magnitude: u16,
    pub(crate) lines: [usize; 2],
}

/// A number that takes part.
struct Candidate {
    line: usize,
    operand: Operand,
    packed: Packed,
}

pub(crate) fn winner(homework: &Homework) -> Result<Winner> {
    ensure!(homework.len() >= 2, "there are no two numbers to add");
    let candidates = candidates(homework)?;
    let [lefts, rights] = [0, 1].map(|side| {
        let mut ranking: Vec<_> =
            candidates.iter().map(|e| (e.operand.masses()[side], e)).collect();
        ranking.sort_unstable_by_key(|&(mass, _)| Reverse(mass));
        ranking
    });

    let mut evaluator = Evaluator {
        is_reduced: homework.is_reduced,
        budget: budget(),
        best: Winner { magnitude: 0, lines: [0, 1] },
    };
    let mut needed = 0;
    let mut batch = Vec::with_capacity(BATCH);
    for &(left_mass, left) in &lefts {
        for &(right_mass, right) in &rights {
            if left_mass + right_mass < needed {
                break;
            }
            if left.line != right.line {
                // The lanes do not count their steps, so a sum is charged by its mass.
                evaluator.budget.spend((left_mass + right_mass).min(MOST_MASS) as usize / 4)?;
                batch.push([left, right]);
            }
            if batch.len() == BATCH {
                evaluator.consider(&batch)?;
                batch.clear();
                needed = mass_to_beat(evaluator.best.magnitude);
            }
        }
    }
    evaluator.consider(&batch)?;
    Ok(evaluator.best)
}

/// The numbers. A list that is too long loses those that have appeared twice before.
fn candidates(homework: &Homework) -> Result<Vec<Candidate>> {
    let mut copies = FastMap::default();
    let lines = (0..homework.len()).filter(|&line| {
        homework.len() <= MOST_NUMBERS
            || *copies.entry(homework.leaves(line)).and_modify(|n| *n += 1).or_insert(1_usize) <= 2
    });
    let mut candidates = Vec::with_capacity(homework.len().min(MOST_NUMBERS));
    for line in lines {
        ensure!(
            candidates.len() < MOST_NUMBERS,
            "there are more numbers to pair up than the limit of {MOST_NUMBERS}"
        );
        let operand = homework.operand(line);
        candidates.push(Candidate { line, operand, packed: Packed::new(&operand) });
    }
    Ok(candidates)
}

/// The bound: the least mass that could have a larger magnitude, by filling the slots greedily.
fn mass_to_beat(magnitude: u16) -> u64 {
    let (mut mass, mut missing) = (0, magnitude + 1);
    for weight in WEIGHTS {
        if missing <= 9 * weight {
            return mass + u64::from(missing.div_ceil(weight));
        }
        mass += 9;
        missing -= 9 * weight;
    }
    u64::MAX
}

/// Works out sums, and remembers the best.
struct Evaluator {
    /// Only sums of reduced numbers are sure to fit the bytes of the vector lanes.
    is_reduced: bool,
    budget: Budget,
    best: Winner,
}

impl Evaluator {
    fn consider(&mut self, pairs: &[[&Candidate; 2]]) -> Result<()> {
        let mut magnitudes = [0; BATCH];
        if self.is_reduced {
            let mut sums = [[0; SLOTS]; BATCH];
            for (sum, [left, right]) in sums.iter_mut().zip(pairs) {
                *sum = left.packed.join(right.packed, left.operand.crossing(&right.operand));
            }
            magnitudes = lanes::magnitudes(&sums);
        } else {
            for (magnitude, [left, right]) in magnitudes.iter_mut().zip(pairs) {
                *magnitude = left.operand.add(&right.operand, &mut self.budget)?.magnitude();
            }
        }
        for (&magnitude, pair) in magnitudes.iter().zip(pairs) {
            if magnitude > self.best.magnitude {
                self.best = Winner { magnitude, lines: pair.map(|candidate| candidate.line) };
            }
        }
        Ok(())
    }
}
