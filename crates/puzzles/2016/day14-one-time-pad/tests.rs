//! What the checks of every day do not reach.

use aoc2016_day14::Pad;
use common::Part;

#[test]
fn salts_of_other_lengths_over_several_rounds() {
    testkit::agrees_with_plain_under::<Pad>(&[("keys", 1), ("rounds", 3)], 2, |rng| {
        (0..rng.range(1..=40)).map(|_| char::from(*rng.pick(b"abXY09"))).collect()
    });
}

#[test]
fn the_search_has_an_end() {
    assert!(testkit::refusal::<Pad>("abc", Part::One, 2000).contains("too few keys"));
}
