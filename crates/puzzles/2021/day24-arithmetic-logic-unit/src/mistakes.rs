//! The classic mistakes.

use common::prelude::*;

use crate::{Monad, Pair, highest, lowest, model_number};

const BACKWARDS: &str = "the gap between two linked digits is applied the wrong way round";
const REVERSED: &str = "the digits are written down in reverse order";

pub(crate) fn all() -> Vec<Mistake<Monad>> {
    vec![
        Mistake::in_one(BACKWARDS, |monad| changed(monad, highest, backwards)),
        Mistake::in_two(BACKWARDS, |monad| changed(monad, lowest, backwards)),
        Mistake::in_one(REVERSED, |monad| changed(monad, highest, mirrored)),
        Mistake::in_two(REVERSED, |monad| changed(monad, lowest, mirrored)),
        Mistake::in_two("the digit 0 is allowed", |monad| {
            model_number(&monad.pairs()?, |gap| lowest(gap) - 1)
        }),
        Mistake::in_two("the digit 0 is allowed everywhere but at the start", zeros_inside),
        Mistake::choice(Part::One, "you find a valid number, but miss a larger one", valid),
        Mistake::choice(Part::Two, "you find a valid number, but miss a smaller one", valid),
    ]
}

/// The answer if each pair is changed, given the index of the last digit.
fn changed(
    monad: &Monad,
    choose: fn(i64) -> i64,
    change: fn(Pair, usize) -> Pair,
) -> Result<Answer> {
    let pairs = monad.pairs()?.into_iter().map(|pair| change(pair, monad.blocks.len() - 1));
    model_number(&pairs.collect::<Vec<_>>(), choose)
}

fn backwards(pair: Pair, _last: usize) -> Pair {
    Pair { gap: -pair.gap, ..pair }
}

fn mirrored(pair: Pair, last: usize) -> Pair {
    Pair { push: last - pair.push, pop: last - pair.pop, ..pair }
}

/// Every pair is one lower than it may be, unless that would make the first digit a zero.
fn zeros_inside(monad: &Monad) -> Result<Answer> {
    let mut digits = monad.part_two()?.to_string().into_bytes();
    for Pair { push, pop, .. } in monad.pairs()? {
        if push > 0 || digits[0] > b'1' {
            digits[push] -= 1;
            digits[pop] -= 1;
        }
    }
    Ok(Answer::from_text(String::from_utf8(digits)?))
}

/// Every valid model number: each pair of digits can be raised from its lowest to its highest.
fn valid(monad: &Monad) -> Result<Vec<u128>> {
    ensure!(monad.blocks.len() <= 14, "there are too many model numbers to list");
    let mut numbers = vec![monad.part_two()?.to_string().parse::<u128>()?];
    let place = |index: usize| 10_u128.pow((monad.blocks.len() - 1 - index) as u32);
    for Pair { push, pop, gap } in monad.pairs()? {
        let raises =
            (0..9 - u128::from(gap.unsigned_abs())).map(|by| by * (place(push) + place(pop)));
        numbers = raises.flat_map(|raise| numbers.iter().map(move |it| it + raise)).collect();
    }
    Ok(numbers)
}
