//! What the checks of every day do not reach.

use common::text::{join, unlines};

use aoc2023_day07::Game;

#[test]
fn many_jokers_repeated_hands_and_large_bids() {
    testkit::agrees_with_plain::<Game>(40, |rng| {
        unlines((0..30).map(|_| {
            let cards = join((0..5).map(|_| char::from(*rng.pick(b"JJJ2AT"))), "");
            format!("{cards} {}", rng.range(0..=u32::MAX))
        }))
    });
}
