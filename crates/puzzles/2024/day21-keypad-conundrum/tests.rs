//! What the checks of every day do not reach.

use common::text::{join, unlines};

use aoc2024_day21::Door;

#[test]
fn codes_of_any_length_with_repeats() {
    testkit::agrees_with_plain::<Door>(8, |rng| {
        unlines((0..20).map(|_| join((0..rng.range(1..=9)).map(|_| rng.below(10)), "") + "A"))
    });
}

#[test]
fn a_code_has_up_to_nine_digits() {
    assert!(testkit::error::<Door>("0123456789A").contains("at most nine digits"));
}
