//! The classic mistakes.

use std::iter::successors;

use common::prelude::*;

use crate::{Duel, Generator, MODULUS, Pair, is_match};

pub(crate) fn all() -> Vec<Mistake<Duel>> {
    vec![
        Mistake::in_one("the two starting values, or the two factors, are swapped", |duel| {
            swapped(duel).part_one()
        }),
        Mistake::in_one("the product overflows an unsigned number of 32 bits", |duel| {
            Ok(judge(overflowing(duel.a).zip(overflowing(duel.b)).take(duel.pairs[0])))
        }),
        Mistake::in_one("the low bits are taken with % 65535, and not with & 65535", |duel| {
            Ok(judge(duel.all_pairs().map(|(a, b)| (a % 65_535, b % 65_535))))
        }),
        Mistake::in_two("the generators go on from where part one left them", |duel| {
            let [a, b] = [duel.a, duel.b].map(|generator| generator.after(duel.pairs[0]));
            Duel { a, b, pairs: duel.pairs, survey: Shared::default() }.part_two()
        }),
        Mistake::in_two(
            "the generators stay in step, and a pair with an unfit value is lost",
            |duel| {
                let pairs = duel.a.values().zip(duel.b.values()).take(duel.pairs[1]);
                let fit = pairs.filter(|(a, b)| a.is_multiple_of(4) && b.is_multiple_of(8));
                Ok(judge(fit))
            },
        ),
    ]
}

/// How many of the pairs match.
fn judge(pairs: impl Iterator<Item = Pair>) -> Answer {
    pairs.filter(|&pair| is_match(pair)).count().into()
}

fn swapped(duel: &Duel) -> Duel {
    let mut duel = Duel { survey: Shared::default(), ..*duel };
    std::mem::swap(&mut duel.a.value, &mut duel.b.value);
    duel
}

/// The values, if each product loses all but its lowest 32 bits.
fn overflowing(generator: Generator) -> impl Iterator<Item = u64> {
    let next = move |value: &u64| Some(value * generator.factor % (1 << 32) % MODULUS);
    successors(Some(generator.value), next).skip(1)
}
