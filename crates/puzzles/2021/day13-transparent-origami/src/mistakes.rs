//! The classic mistakes.

use common::prelude::*;

use crate::{Fold, Manual, Y, count, span};

pub(crate) fn all() -> Vec<Mistake<Manual>> {
    vec![
        Mistake::in_one("all the folds are made, and not only the first", |manual| {
            Ok(count(&manual.after(&manual.folds)?).into())
        }),
        Mistake::in_one("two folds are made, and not only the first", |manual| {
            Ok(count(&manual.after(manual.folds.get(..2).context("there is one fold")?)?).into())
        }),
        Mistake::in_one(
            "the first fold is made upwards, as in the example, whichever axis it names",
            |manual| Ok(count(&manual.after(&[Fold { axis: Y, ..manual.folds[0] }])?).into()),
        ),
        Mistake::in_one("two dots that land on one place still count as two", |manual| {
            Ok(manual.dots.len().into())
        }),
        Mistake::in_one(
            "the paper is taken to end at its last dot, and is folded edge to edge",
            |manual| {
                let (_, edge) = span(&manual.dots, manual.folds[0].axis);
                Ok(moved(manual, |at, _| i64::from(edge) - at))
            },
        ),
        Mistake::in_one("the folded dots land one place too far from the line", |manual| {
            Ok(moved(manual, |at, line| 2 * line - at - 1))
        }),
        Mistake::in_one("the folded dots land one place too near to the line", |manual| {
            Ok(moved(manual, |at, line| 2 * line - at + 1))
        }),
        Mistake::in_one("the far half is slid onto the near one, and not mirrored", |manual| {
            Ok(moved(manual, |at, line| at - line - 1))
        }),
        Mistake::in_one(
            "the folded dots move only half as far as they should, and land on the line",
            |manual| Ok(moved(manual, |_, line| line)),
        ),
        Mistake::in_two(
            "the dots are counted, and the letters that they form are not read",
            |manual| Ok(count(&manual.after(&manual.folds)?).into()),
        ),
    ]
}

/// The dots after the first fold, if `land` is given each coordinate past the line, and the line.
fn moved(manual: &Manual, land: impl Fn(i64, i64) -> i64) -> Answer {
    let Fold { axis, line } = manual.folds[0];
    let dots = manual.dots.iter().map(|dot| {
        let mut dot = dot.map(i64::from);
        if dot[axis] > line.into() {
            dot[axis] = land(dot[axis], line.into());
        }
        dot
    });
    dots.collect::<FastSet<_>>().len().into()
}
