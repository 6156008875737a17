//! The classic mistakes.

use common::prelude::*;

use crate::{Arcade, FAR, Machine, Presses};

pub(crate) fn all() -> Vec<Mistake<Arcade>> {
    vec![
        Mistake {
            part: Part::Two,
            when: "you check that the presses of B are a whole number, but not those of A",
            answer: |arcade| Ok(arcade.tokens(|machine| checking_only(machine, 1)).into()),
        },
        Mistake {
            part: Part::Two,
            when: "you check that the presses of A are a whole number, but not those of B",
            answer: |arcade| Ok(arcade.tokens(|machine| checking_only(machine, 0)).into()),
        },
    ]
}

/// Cramer's rule, with the other button's count rounded down.
fn checking_only(&Machine { a, b, prize }: &Machine, button: usize) -> Option<Presses> {
    let products = [(prize + FAR).cross(b), a.cross(prize + FAR)];
    let is_whole = products[button].checked_rem(a.cross(b))? == 0;
    let presses = products.map(|it| it / a.cross(b));
    // Counts of opposite signs can be so large that their cost would overflow.
    (is_whole && presses.iter().all(|count| count.abs() < i64::MAX / 4)).then_some(presses)
}
