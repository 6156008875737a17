//! The classic mistakes.

use common::prelude::*;

use crate::{Operation, Sequence, hash};

pub(crate) fn all() -> Vec<Mistake<Sequence>> {
    vec![
        Mistake::in_one("the newline at the end of the file is hashed with the last step", |it| {
            Sequence { text: format!("{}\n", it.text), ..it.clone() }.part_one()
        }),
        Mistake::in_one("the hash does not start again from 0 for each step", |sequence| {
            let mut last = 0;
            let carry_on = |step: &[u8]| {
                last =
                    step.iter().fold(last, |so_far: u8, &byte| hash(&[so_far.wrapping_add(byte)]));
                u64::from(last)
            };
            Ok(sequence.text.split(',').map(str::as_bytes).map(carry_on).sum::<u64>().into())
        }),
        Mistake::in_two("a label is taken to be two letters long, as in the example", |sequence| {
            power(sequence, Rules { label: |label| label.get(..2).unwrap_or(label), ..RIGHT })
        }),
        Mistake::in_two("a label also matches a longer one that starts with it", |sequence| {
            power(sequence, Rules { matches: <[u8]>::starts_with, ..RIGHT })
        }),
        Mistake::in_two("a label also matches a longer one that contains it", |sequence| {
            let matches =
                |held: &[u8], label: &[u8]| held.windows(label.len()).any(|it| it == label);
            power(sequence, Rules { matches, ..RIGHT })
        }),
        Mistake::in_two("a lens that replaces another goes to the back of its box", |sequence| {
            power(sequence, Rules { keeps_place: false, ..RIGHT })
        }),
        Mistake::in_two("a box's number is used as it is, with no 1 added", |sequence| {
            power(sequence, Rules { first_box: 0, ..RIGHT })
        }),
    ]
}

/// The rules of part two, as a program may have understood them.
#[derive(Clone, Copy)]
struct Rules {
    /// How much of a label is read.
    label: fn(&[u8]) -> &[u8],
    /// Whether a label in a box is taken for a step's.
    matches: fn(&[u8], &[u8]) -> bool,
    keeps_place: bool,
    first_box: u64,
}

const RIGHT: Rules =
    Rules { label: |label| label, matches: |a, b| a == b, keeps_place: true, first_box: 1 };

fn power(sequence: &Sequence, rules: Rules) -> Result<Answer> {
    let mut budget = Budget::new(100_000_000, || anyhow!("the boxes are too full"));
    let mut boxes: Vec<Vec<(&[u8], u8)>> = vec![Vec::new(); 256];
    for &(label, operation) in &sequence.steps {
        let label = (rules.label)(sequence.labels.name(label).as_bytes());
        let lenses = &mut boxes[usize::from(hash(label))];
        let letters: usize = lenses.iter().map(|(held, _)| held.len()).sum();
        budget.spend((letters + 1).saturating_mul(label.len()))?;
        let old = lenses.iter().position(|(held, _)| (rules.matches)(held, label));
        if let Some(slot) = old {
            lenses.remove(slot);
        }
        if let Operation::Insert(length) = operation {
            let slot = old.filter(|_| rules.keeps_place).unwrap_or(lenses.len());
            lenses.insert(slot, (label, length));
        }
    }
    let mut power = 0;
    for (number, lenses) in (rules.first_box..).zip(&boxes) {
        for (slot, &(_, length)) in (1..).zip(lenses) {
            power += number * slot * u64::from(length);
        }
    }
    Ok(power.into())
}
