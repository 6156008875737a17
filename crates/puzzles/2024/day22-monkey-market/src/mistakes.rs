//! The classic mistakes.

use std::ops::Range;

use common::prelude::*;

use crate::explain::{key, prices};
use crate::market::KEYS;
use crate::{Market, STEPS};

const ALL: Range<usize> = 0..STEPS + 1;

pub(crate) fn all() -> Vec<Mistake<Market>> {
    vec![
        Mistake::in_one("the first secret counts as one of the 2,000", |it| Ok(sum(it, STEPS - 1))),
        Mistake::in_one("each buyer makes 2,001 new secrets", |market| Ok(sum(market, STEPS + 1))),
        Mistake::in_two(
            "a buyer who has the four changes more than once pays the best of those prices",
            |it| most_bananas(it, ALL, u32::max),
        ),
        Mistake::in_two(
            "a buyer who has the four changes more than once pays the last of those prices",
            |it| most_bananas(it, ALL, |_, later| later),
        ),
        Mistake::in_two("a buyer pays every time that the four changes come up", |market| {
            most_bananas(market, ALL, |earlier, later| earlier + later)
        }),
        Mistake::in_two("a buyer has 2,000 prices in all, and not 2,000 changes", |market| {
            most_bananas(market, 0..STEPS, |first, _| first)
        }),
        Mistake::in_two(
            "the first secret gives no price, so that the first change is lost",
            |market| most_bananas(market, 1..STEPS + 1, |first, _| first),
        ),
    ]
}

fn sum(market: &Market, steps: usize) -> Answer {
    market.secrets_after(steps).map(u64::from).sum::<u64>().into()
}

/// Part two on some of the prices, where `choose` combines an earlier offer and a later one.
fn most_bananas(
    market: &Market,
    kept: Range<usize>,
    choose: fn(u32, u32) -> u32,
) -> Result<Answer> {
    Budget::new(25_000 * STEPS, || anyhow!("there are too many buyers"))
        .spend(market.buyers.len().saturating_mul(STEPS))?;
    let mut earnings = vec![0; KEYS];
    // The latest buyer who has had each key, counted from 1, and what that buyer pays.
    let mut offers = vec![(0_u32, 0); KEYS];
    for (buyer, &first) in (1..).zip(&market.buyers) {
        let prices = &prices(first)[kept.clone()];
        // With the keys worked out by themselves, that loop is vectorised.
        let keys: Vec<_> = prices.array_windows().map(|&run| key(run)).collect();
        for (key, &price) in keys.into_iter().map(usize::from).zip(&prices[4..]) {
            let mut price = u32::from(price);
            if let (by, earlier) = offers[key]
                && by == buyer
            {
                earnings[key] -= earlier;
                price = choose(earlier, price);
            }
            earnings[key] += price;
            offers[key] = (buyer, price);
        }
    }
    Ok(earnings.into_iter().fold(0, u32::max).into())
}
