//! The classic mistakes.

use common::prelude::*;

use crate::Snapshot;

pub(crate) fn all() -> Vec<Mistake<Snapshot>> {
    vec![Mistake {
        part: Part::One,
        when: "the bricks drop in the order of the file, and not lowest first",
        answer: in_file_order,
    }]
}

/// Lifts each brick above the one on the line before.
fn in_file_order(snapshot: &Snapshot) -> Result<Answer> {
    let (mut bricks, mut top) = (snapshot.bricks.clone(), 0_u64);
    for brick in &mut bricks {
        let extra = brick.high[2] - brick.low[2];
        top = top.checked_add(extra + 1).or_overflow()?;
        (brick.low[2], brick.high[2]) = (top - extra, top);
    }
    Snapshot { bricks, pile: Shared::default() }.part_one()
}
