//! The classic mistakes.

use common::prelude::*;

use crate::Circle;

const FROM_ZERO: &str = "the elves are numbered from 0, and not from 1";

pub(crate) fn all() -> Vec<Mistake<Circle>> {
    vec![
        Mistake::in_one(FROM_ZERO, |circle| Ok((circle.winner_robbing_next() - 1).into())),
        Mistake::in_two(FROM_ZERO, |circle| Ok((circle.winner_robbing_across() - 1).into())),
        Mistake::in_one("every lap starts again with the lowest elf who is left", |_| Ok(1.into())),
        Mistake::in_two("of two elves across the circle, the further one is robbed", |circle| {
            winner(*circle, |elves| elves.div_ceil(2))
        }),
    ]
}

/// The winner, if `reach` says how many seats further on the victim is. It is worked out from the
/// winner of each smaller game in turn.
fn winner(circle: Circle, reach: fn(u64) -> u64) -> Result<Answer> {
    Budget::for_plain(500_000_000).spend(usize::try_from(circle.elves)?)?;
    let mut winner = 1;
    for elves in 2..=circle.elves {
        winner = match winner {
            last if last == elves - 1 => 1,
            near if near < reach(elves) => near + 1,
            far => far + 2,
        };
    }
    Ok(winner.into())
}
