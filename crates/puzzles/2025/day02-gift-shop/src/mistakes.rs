//! The classic mistakes.

use common::math::digits;
use common::prelude::*;

use crate::{GiftShop, Ids, PRIMES, blocks, doubles, repeats, sum_of_copies};

const LAST_LEFT_OUT: &str = "the last ID of each range is left out";

pub(crate) fn all() -> Vec<Mistake<GiftShop>> {
    vec![
        Mistake::in_one(LAST_LEFT_OUT, |shop| {
            Ok(shop.total(|ids| doubles(ids) - doubles(&last(ids))).into())
        }),
        Mistake::in_one("you count the invalid IDs, and do not add them up", |shop| {
            Ok(shop.total(count_of_doubles).into())
        }),
        Mistake::in_one("a range is skipped if its first ID has an odd number of digits", |shop| {
            Ok(shop
                .total(|ids| if digits(*ids.start()) % 2 == 1 { 0 } else { doubles(ids) })
                .into())
        }),
        Mistake::in_two(LAST_LEFT_OUT, |shop| {
            Ok(shop.total(|ids| repeats(ids) - repeats(&last(ids))).into())
        }),
        Mistake::in_two("an ID of a single digit counts as repeated", |shop| {
            Ok(shop.total(|ids| repeats(ids) + sum_of_copies(&of_length(ids, 1), 1)).into())
        }),
        Mistake::in_two("an ID such as 2222 is added once for each block that makes it", |shop| {
            Ok(shop.total(|ids| (2..=20).map(|copies| sum_of_copies(ids, copies)).sum()).into())
        }),
        Mistake::in_two("IDs with an odd number of digits are still skipped", |shop| {
            Ok(shop
                .total(|ids| (1..=10).map(|half| repeats(&of_length(ids, 2 * half))).sum())
                .into())
        }),
        Mistake::in_two("a block must have at least two digits, so that 111 is missed", |shop| {
            let missed = |ids: &Ids| {
                let lengths = PRIMES.iter();
                lengths.map(|&length| repeats(&of_length(ids, length))).sum::<u128>()
            };
            Ok((shop.total(repeats) - shop.total(missed)).into())
        }),
    ]
}

fn count_of_doubles(ids: &Ids) -> u128 {
    blocks(ids, 2).map(|(_, blocks)| u128::from(blocks.end() - blocks.start() + 1)).sum()
}

fn last(ids: &Ids) -> Ids {
    *ids.end()..=*ids.end()
}

/// The part of a range whose IDs have this many digits.
fn of_length(ids: &Ids, length: u32) -> Ids {
    let highest = 10_u64.checked_pow(length).map_or(u64::MAX, |next| next - 1);
    *ids.start().max(&10_u64.pow(length - 1))..=*ids.end().min(&highest)
}
