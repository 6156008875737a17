//! The classic mistakes.

use common::prelude::*;

use crate::Sequence;

const NEWLINE: &str = "the newline at the end of the input is read as one more digit";

pub(crate) fn all() -> Vec<Mistake<Sequence>> {
    vec![
        Mistake::in_one(NEWLINE, |it| with_newline(it).part_one()),
        Mistake::in_two(NEWLINE, |it| with_newline(it).part_two()),
    ]
}

fn with_newline(sequence: &Sequence) -> Sequence {
    Sequence { digits: format!("{}\n", sequence.digits), steps: sequence.steps }
}
