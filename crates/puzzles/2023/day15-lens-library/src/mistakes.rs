//! The classic mistakes.

use common::Names;
use common::prelude::*;

use crate::{Sequence, Step, mix};

pub(crate) fn all() -> Vec<Mistake<Sequence>> {
    vec![
        Mistake {
            part: Part::One,
            when: "the newline at the end of the file is hashed with the last step",
            answer: with_newline,
        },
        Mistake {
            part: Part::Two,
            when: "a label is taken to be two letters long, as in the example",
            answer: with_short_labels,
        },
    ]
}

fn with_newline(sequence: &Sequence) -> Result<Answer> {
    let mut hashes: Vec<_> = sequence.step_hashes().collect();
    let last = hashes.last_mut().context("there are no steps")?;
    *last = mix(*last, b'\n');
    Ok(hashes.into_iter().map(u64::from).sum::<u64>().into())
}

fn with_short_labels(sequence: &Sequence) -> Result<Answer> {
    let mut labels = Names::default();
    let shorten = |&step: &Step| {
        let label = sequence.labels.name(step.label);
        Step { label: labels.intern(label.get(..2).unwrap_or(label)), ..step }
    };
    let steps = sequence.steps.iter().map(shorten).collect();
    Sequence { labels, steps, unknown: sequence.unknown.clone() }.part_two()
}
