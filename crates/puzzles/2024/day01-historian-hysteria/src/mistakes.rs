//! The classic mistakes.

use common::prelude::*;

use crate::Lists;

pub(crate) fn all() -> Vec<Mistake<Lists>> {
    vec![Mistake {
        part: Part::One,
        when: "a distance is right minus left, even where that is negative",
        answer: |lists| {
            let differences =
                lists.pairs().map(|(left, right)| i128::from(right) - i128::from(left));
            Ok(differences.sum::<i128>().into())
        },
    }]
}
