//! The classic mistakes.

use common::prelude::*;

use crate::Operator::{Add, Divide, Multiply, Subtract};
use crate::{Link, Troop};

const ROUNDED: &str = "division rounds down, so that a number near the right one seems to fit too";

pub(crate) fn all() -> Vec<Mistake<Troop>> {
    vec![
        Mistake::in_two("`k - x` is undone in the same way as `x - k`", |troop| {
            with_subtraction(troop, |known| Link::Left(Subtract, known))
        }),
        Mistake::in_two("`k - x = t` is solved as `x = t - k`", |troop| {
            with_subtraction(troop, |known| Link::Left(Add, known))
        }),
        Mistake::in_two("the answer is the number that both sides of `root` must have", |troop| {
            let &(_, root) = troop.chain()?.first().context("`root` has no sides")?;
            Ok(root.undo(0).or_overflow()?.into())
        }),
        Mistake::in_two(ROUNDED, |troop| rounded(troop, 1)),
        Mistake::in_two(ROUNDED, |troop| rounded(troop, 2)),
        Mistake::in_two(ROUNDED, |troop| rounded(troop, 3)),
        Mistake::in_two(ROUNDED, |troop| rounded(troop, 4)),
        Mistake::in_two(ROUNDED, |troop| rounded(troop, 5)),
    ]
}

/// Part two, with each `k - x` below `root` taken for another operation.
fn with_subtraction(troop: &Troop, instead: fn(i64) -> Link) -> Result<Answer> {
    let undo = |target: i64, (monkey, link)| match link {
        Link::Right(known, Subtract) if monkey != troop.root => instead(known).undo(target),
        // With a wrong target divisions are no longer exact, and most programs round them towards
        // 0.
        Link::Left(Multiply, known) | Link::Right(known, Multiply) => target.checked_div(known),
        _ => link.undo(target),
    };
    Ok(troop.chain()?.into_iter().try_fold(0, undo).or_overflow()?.into())
}

/// The `nth` nearest wrong number that makes the two sides equal if division rounds.
fn rounded(troop: &Troop, nth: usize) -> Result<Answer> {
    let chain = troop.chain()?;
    let right = chain.iter().try_fold(0, |target, (_, link)| link.undo(target)).or_overflow()?;
    let apply = |x: i64, &(_, link): &(_, Link)| match link {
        Link::Left(Divide, known) => x.checked_div(known),
        Link::Right(known, Divide) => known.checked_div(x),
        Link::Left(operator, known) => operator.apply(x, known),
        Link::Right(known, operator) => operator.apply(known, x),
    };
    let near = (1..=20).flat_map(|gap| [right.checked_add(gap), right.checked_sub(gap)]).flatten();
    let mut fitting = near.filter(|&x| chain.iter().rev().try_fold(x, apply) == Some(0));
    Ok(fitting.nth(nth - 1).context("no more numbers fit")?.into())
}
