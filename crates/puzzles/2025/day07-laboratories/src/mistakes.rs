//! The classic mistakes.

use common::prelude::*;

use crate::{Beams, Manifold, SPLITTER};

const AT_THE_BOTTOM: &str = "you count the beams that reach the bottom";

pub(crate) fn all() -> Vec<Mistake<Manifold>> {
    vec![
        Mistake::in_one("every splitter is counted, whether or not a beam hits it", |manifold| {
            Ok(manifold.map.points_where(|&cell| cell == SPLITTER).count().into())
        }),
        Mistake::in_one(AT_THE_BOTTOM, |manifold| Ok(count(manifold.outcome()).into())),
        Mistake::in_one("you count the new beams, and not the splits", |manifold| {
            let is_new = |&(&before, &after): &(&u128, &u128)| before == 0 && after > 0;
            Ok(sum_over_rows(manifold, |above, below| {
                above.timelines.iter().zip(&below.timelines).filter(is_new).count()
            }))
        }),
        Mistake::in_two(AT_THE_BOTTOM, |manifold| Ok(count(manifold.outcome()).into())),
        Mistake::in_two("you add up the number of beams below each row of splitters", |manifold| {
            Ok(sum_over_rows(manifold, |_, below| count(below)))
        }),
        Mistake::in_two("each splitter that is hit counts as two timelines", |manifold| {
            Ok((2 * manifold.outcome().splits).into())
        }),
        Mistake::in_two(
            "a beam that falls straight on overwrites the count of one that joins it",
            overwriting,
        ),
    ]
}

fn count(beams: &Beams) -> usize {
    beams.timelines.iter().filter(|&&timelines| timelines > 0).count()
}

/// Adds up some measure of the beams above and below each row that has splitters.
fn sum_over_rows(manifold: &Manifold, measure: impl Fn(&Beams, &Beams) -> usize) -> Answer {
    let mut beams = manifold.first_beam();
    let mut total = 0;
    for (_, row) in manifold.rows_below_start().filter(|(_, row)| row.contains(&SPLITTER)) {
        let above = beams.clone();
        beams.fall_through(row);
        total += measure(&above, &beams);
    }
    total.into()
}

/// Each row of counts is made from the last, from left to right.
fn overwriting(manifold: &Manifold) -> Result<Answer> {
    let mut beams = manifold.first_beam();
    for (_, row) in manifold.rows_below_start() {
        let mut below = vec![0_u128; beams.timelines.len()];
        for (column, &arriving) in beams.timelines.iter().enumerate() {
            if column > 0 && row.get(column - 1) == Some(&SPLITTER) {
                for side in [column - 1, column + 1] {
                    below[side] = below[side].saturating_add(arriving);
                }
            } else if arriving > 0 {
                below[column] = arriving;
            }
        }
        beams.timelines = below;
    }
    Ok(beams.total()?.into())
}
