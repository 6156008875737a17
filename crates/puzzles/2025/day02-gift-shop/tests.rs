//! What the checks of every day do not reach.

use aoc2025_day02::GiftShop;

#[test]
fn ranges_round_repeated_ids_of_every_length() {
    testkit::agrees_with_plain::<GiftShop>(500, |rng| {
        let block = rng.range(1..=1999) >> rng.below(11);
        let digits = (block + 1).to_string().repeat(20);
        let id: u64 = digits[..rng.range(1..=20)].parse().unwrap_or(u64::MAX);
        format!("{}-{}", id.saturating_sub(rng.range(0..=30)), id.saturating_add(rng.range(0..=30)))
    });
}

#[test]
fn a_backward_range_is_refused() {
    assert_eq!(
        testkit::error::<GiftShop>("1-2,9-3"),
        "line 1, column 5: a range cannot run backwards"
    );
}
