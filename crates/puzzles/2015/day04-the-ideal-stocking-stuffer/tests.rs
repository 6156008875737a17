//! What the checks of every day do not reach.

use aoc2015_day04::Mine;

#[test]
fn keys_of_every_length() {
    testkit::agrees_with_plain_under::<Mine>(&[("zeros", 1)], 20, |rng| {
        (0..rng.range(1..=40)).map(|_| char::from(*rng.pick(b"abXY09"))).collect()
    });
}

#[test]
fn a_key_has_at_most_40_characters() {
    assert!(testkit::error::<Mine>(&"a".repeat(41)).contains("at most 40"));
}
