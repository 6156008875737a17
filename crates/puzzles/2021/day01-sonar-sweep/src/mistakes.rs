//! The classic mistakes.

use common::prelude::*;

use crate::{Sweep, WINDOW};

pub(crate) fn all() -> Vec<Mistake<Sweep>> {
    vec![
        Mistake::in_one("the depths are compared as text, and not as numbers", |sweep| {
            Ok(rises(sweep.depths.iter().map(i64::to_string)))
        }),
        Mistake::in_one("the first depth counts as an increase from 0", |sweep| {
            Ok((sweep.increases(1) + 1).into())
        }),
        Mistake::in_one("the decreases are counted", |sweep| Ok(rises(sweep.depths.iter().rev()))),
        Mistake::in_two("the first window counts as an increase from 0", |sweep| {
            Ok((sweep.increases(WINDOW) + 1).into())
        }),
        Mistake::in_two("two equal sums count as an increase", |sweep| {
            Ok(sweep.depths.array_windows().filter(|[old, _, _, new]| old <= new).count().into())
        }),
        Mistake::in_two("the windows do not overlap, but move on by three depths", |sweep| {
            let sum = |window: &[i64]| window.iter().copied().map(i128::from).sum::<i128>();
            Ok(rises(sweep.depths.chunks_exact(WINDOW).map(sum)))
        }),
        Mistake::in_two("the depths are joined as text, and not added as numbers", |sweep| {
            Ok(rises(sweep.depths.windows(WINDOW).map(|it| common::text::join(it, ""))))
        }),
        Mistake::in_two("a window has only two depths", |sweep| Ok(sweep.increases(2).into())),
    ]
}

/// How many of the items are greater than the one before.
fn rises<T: Ord>(items: impl Iterator<Item = T>) -> Answer {
    let items: Vec<T> = items.collect();
    items.array_windows().filter(|[old, new]| old < new).count().into()
}
