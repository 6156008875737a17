//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day24::Sleigh;

/// The last weight makes the total a multiple of 12.
#[test]
fn repeated_weights_in_any_order_that_may_not_split() {
    testkit::agrees_with_plain::<Sleigh>(200, |rng| {
        let mut weights: Vec<u32> = (0..rng.range(3..=9)).map(|_| rng.range(1..=14)).collect();
        weights.push(12 - weights.iter().sum::<u32>() % 12);
        unlines(weights)
    });
}

/// A group has five of these packages in part one, and 1000 of them make the deepest recursion.
#[test]
fn a_product_past_128_bits_is_refused() {
    for (input, part) in [("4294967295\n".repeat(15), Part::One), ("2\n".repeat(1000), Part::Two)] {
        let refusal = testkit::refusal::<Sleigh>(&input, part, usize::MAX);
        assert_eq!(refusal, "the answer overflows 128 bits");
    }
}

#[test]
fn limits() {
    assert_eq!(testkit::error::<Sleigh>("3\n0"), "line 2, column 1: a package weighs at least 1");
    let error = testkit::error::<Sleigh>(&"1\n".repeat(1001));
    assert_eq!(error, "line 1001, column 1: there are more than 1000 packages");
    let refusal = testkit::refusal::<Sleigh>(&unlines(1..=24), Part::One, 100);
    assert_eq!(refusal, "there are too many ways to group the packages");
}
