//! What the checks of every day do not reach.

use aoc2017_day15::Duel;
use common::{Rng, threads};

/// The inverses of the two factors, modulo 2³¹ − 1.
const INVERSES: [u64; 2] = [1_407_677_000, 1_899_818_559];
const MODULUS: u64 = 2_147_483_647;

/// Matches are rare, so the starts are worked back from a first pair that matches.
#[test]
fn large_starts_whose_first_pair_matches() {
    testkit::agrees_with_plain_under::<Duel>(&[("pairs", 50), ("pairs2", 50)], 100, |rng| {
        let low_bits = 8 * rng.range(0..=8191_u64);
        let [a, b] = INVERSES.map(|inverse| {
            let first = 65_536 * rng.range(0..=32_767_u64) + low_bits;
            first * inverse % MODULUS + MODULUS * rng.range(0..=8_000_000_000_u64)
        });
        format!("Generator A starts with {a}\nGenerator B starts with {b}")
    });
}

fn any_starts(rng: &mut Rng) -> String {
    let [a, b] = [(); 2].map(|()| rng.range(1..=1000));
    format!("Generator A starts with {a}\nGenerator B starts with {b}")
}

/// Enough pairs for several jobs in part one, and for two in part two.
#[test]
fn stretches_join_up() {
    let settings = [("pairs", 2_400_001), ("pairs2", 400_001)];
    threads::with_cores(3, || testkit::agrees_with_plain_under::<Duel>(&settings, 1, any_starts));
}
