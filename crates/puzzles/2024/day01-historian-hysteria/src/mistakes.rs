//! The classic mistakes.

use common::prelude::*;

use crate::{Lists, Match};

pub(crate) fn all() -> Vec<Mistake<Lists>> {
    vec![
        Mistake::in_one("a distance is right minus left, even where that is negative", |lists| {
            let difference = |(left, right)| i128::from(right) - i128::from(left);
            Ok(lists.pairs().map(difference).sum::<i128>().into())
        }),
        Mistake::in_one("the numbers are paired line by line, without sorting", |lists| {
            let distances = lists.lines.iter().map(|&(left, right)| left.abs_diff(right));
            Ok(distances.map(u128::from).sum::<u128>().into())
        }),
        Mistake::in_two(
            "a left number scores only once, however often it is on the right",
            |lists| Ok(total(lists, |it| Match { on_right: 1, ..it }.score())),
        ),
        Mistake::in_two(
            "the counts are added up without being multiplied by the numbers",
            |lists| Ok(total(lists, |it| Match { id: 1, ..it }.score())),
        ),
    ]
}

fn total(lists: &Lists, score: fn(Match) -> u128) -> Answer {
    lists.matches().map(score).sum::<u128>().into()
}
