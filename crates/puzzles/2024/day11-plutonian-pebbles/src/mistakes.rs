//! The classic mistakes.

use common::prelude::*;

use crate::{FEW_BLINKS, MANY_BLINKS, Stones, blink};

const TOO_FEW: &str = "you blink once too few";
const TOO_MANY: &str = "you blink once too many";

pub(crate) fn all() -> Vec<Mistake<Stones>> {
    vec![
        Mistake::in_one(TOO_FEW, |stones| after(stones, FEW_BLINKS - 1)),
        Mistake::in_one(TOO_MANY, |stones| after(stones, FEW_BLINKS + 1)),
        Mistake::in_one("the right half of a split stone keeps its leading zeros", |stones| {
            Ok(tally(stones, FEW_BLINKS, keeping_zeros)?.values().sum::<u128>().into())
        }),
        Mistake::in_two(TOO_FEW, |stones| after(stones, MANY_BLINKS - 1)),
        Mistake::in_two(TOO_MANY, |stones| after(stones, MANY_BLINKS + 1)),
        Mistake::in_two(
            "part two's 75 blinks start from the stones that part one left",
            |stones| after(stones, FEW_BLINKS + MANY_BLINKS),
        ),
        Mistake::in_two(
            "a stone that splits into two equal halves makes only one stone",
            |stones| {
                let counts = tally(stones, MANY_BLINKS, |stone| {
                    let (left, right) = by_the_rules(stone);
                    (left, right.filter(|&right| right != left))
                });
                Ok(counts?.values().sum::<u128>().into())
            },
        ),
    ]
}

fn after(stones: &Stones, blinks: usize) -> Result<Answer> {
    Ok(stones.totals(blinks)?[blinks].into())
}

/// A number, and how many digits it is written with.
type Stone = (u128, u32);

type Rule = fn(Stone) -> (Stone, Option<Stone>);

fn written(number: u128) -> Stone {
    (number, number.checked_ilog10().map_or(1, |log| log + 1))
}

fn by_the_rules((number, _): Stone) -> (Stone, Option<Stone>) {
    let (left, right) = blink(number);
    (written(left), right.map(written))
}

fn keeping_zeros((number, digits): Stone) -> (Stone, Option<Stone>) {
    if digits.is_multiple_of(2) {
        let half = 10_u128.pow(digits / 2);
        ((number / half, digits / 2), Some((number % half, digits / 2)))
    } else {
        (written(if number == 0 { 1 } else { number * 2024 }), None)
    }
}

/// How many there are of each stone after some blinks.
fn tally(stones: &Stones, blinks: usize, rule: Rule) -> Result<FastMap<Stone, u128>> {
    let mut budget = Budget::for_plain(2_000_000);
    let mut counts = FastMap::default();
    for &number in &stones.numbers {
        *counts.entry(written(number.into())).or_default() += 1;
    }
    for _ in 0..blinks {
        budget.spend(counts.len())?;
        for (stone, count) in std::mem::take(&mut counts) {
            let (left, right) = rule(stone);
            for next in [left].into_iter().chain(right) {
                *counts.entry(next).or_default() += count;
            }
        }
    }
    Ok(counts)
}
