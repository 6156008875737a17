//! What the checks of every day do not reach.

use common::prelude::*;
use common::simd;
use common::text::unlines;

use crate::Market;
use crate::explain::{key, prices};
use crate::market::{KEYS, earnings};

#[test]
fn keys_are_equal_exactly_if_the_changes_are() {
    let (mut keys, mut pairs) = (FastSet::default(), FastMap::default());
    for number in 0..100_000_u32 {
        let run = [1, 10, 100, 1000, 10_000].map(|unit| (number / unit % 10) as u16);
        let changes = [0, 1, 2, 3].map(|step| run[step + 1].wrapping_sub(run[step]));
        assert!(usize::from(key(run)) < KEYS);
        assert_eq!(*pairs.entry(changes).or_insert(key(run)), key(run));
        keys.insert(key(run));
    }
    assert_eq!(keys.len(), pairs.len());
}

#[test]
fn secrets_of_any_size() {
    testkit::agrees_with_plain::<Market>(12, |rng| {
        unlines((0..rng.range(1..=5)).map(|_| rng.bits() >> rng.below(64)))
    });
}

#[test]
fn every_key_earns_what_single_buyers_pay() {
    // Two full groups and a part of one.
    let buyers: Vec<u64> = (0..35).map(|buyer| 0xff_ffff - 479_001 * buyer).collect();
    let mut expected = vec![0; KEYS];
    for &first in &buyers {
        let mut seen = FastSet::default();
        for &run in prices(first).array_windows().filter(|&&run| seen.insert(key(run))) {
            expected[usize::from(key(run))] += u32::from(run[4]);
        }
    }
    for level in simd::levels() {
        assert!(simd::with_level(level, || earnings(&buyers)) == expected, "{level:?}");
    }
}

#[test]
fn more_bananas_than_one_ledger_holds() -> Result<()> {
    // Some sequence first ends on a 9, and these buyers all have it.
    let market = testkit::parsed::<Market>(&"123\n".repeat(7300));
    assert_eq!(common::threads::with_cores(1, || market.part_two())?, (9 * 7300).into());
    Ok(())
}

#[test]
fn the_buyers_are_limited() {
    assert_eq!(testkit::refusal::<Market>("1\n2", Part::Two, 3000), "there are too many buyers");
}
