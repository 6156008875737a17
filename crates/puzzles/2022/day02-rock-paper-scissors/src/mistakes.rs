//! The classic mistakes.

use common::prelude::*;

use crate::{Guide, Play, as_outcome, as_shape};

const THEIR_SHAPE: &str = "you score for the opponent's shape, and not for your own";
const SWAPPED: &str = "paper is worth 3 points and scissors 2";

pub(crate) fn all() -> Vec<Mistake<Guide>> {
    vec![
        Mistake::in_one(
            "the shape with more points always wins, so that scissors beat rock",
            |guide| {
                Ok(guide.total(|theirs, shape| {
                    let outcome = usize::from(shape >= theirs) + usize::from(shape > theirs);
                    Play { shape, outcome }.score()
                }))
            },
        ),
        Mistake::in_one("wins and losses are the wrong way round", |guide| {
            Ok(guide.total(|theirs, shape| Play { shape, ..as_shape(shape, theirs) }.score()))
        }),
        Mistake::in_one(THEIR_SHAPE, |guide| {
            Ok(guide
                .total(|theirs, yours| Play { shape: theirs, ..as_shape(theirs, yours) }.score()))
        }),
        Mistake::in_one("the first column is taken to be yours", |guide| {
            Ok(guide.total(|first, second| as_shape(second, first).score()))
        }),
        Mistake::in_one(SWAPPED, |guide| Ok(guide.total(|a, b| swapped(as_shape(a, b))))),
        Mistake::in_two(
            "`-1 % 3` is -1 in your language, so that losing to rock scores nothing",
            |guide| {
                Ok(guide.total(|theirs, outcome| match (theirs, outcome) {
                    (0, 0) => 0,
                    _ => as_outcome(theirs, outcome).score(),
                }))
            },
        ),
        Mistake::in_two("X, Y and Z still score as rock, paper and scissors", |guide| {
            Ok(guide.total(|_, outcome| Play { shape: outcome, outcome }.score()))
        }),
        Mistake::in_two(
            "you pick the losing shape to win, and the winning shape to lose",
            |guide| {
                Ok(guide.total(|theirs, outcome| {
                    Play { outcome, ..as_outcome(theirs, 2 - outcome) }.score()
                }))
            },
        ),
        Mistake::in_two(THEIR_SHAPE, |guide| {
            Ok(guide.total(|shape, outcome| Play { shape, outcome }.score()))
        }),
        Mistake::in_two(SWAPPED, |guide| Ok(guide.total(|a, b| swapped(as_outcome(a, b))))),
    ]
}

fn swapped(play: Play) -> usize {
    Play { shape: [0, 2, 1][play.shape], ..play }.score()
}
