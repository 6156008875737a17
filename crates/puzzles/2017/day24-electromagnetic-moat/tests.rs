//! Crowded sets of components, and the limits.

use aoc2017_day24::Moat;
use common::text::unlines;
use common::{Part, Rng};

/// So few kinds of port that doubles and repeats are common.
fn crowded(rng: &mut Rng) -> String {
    unlines((0..rng.range(1..=7)).map(|_| format!("{}/{}", rng.below(5), rng.below(5))))
}

#[test]
fn taking_every_double_loses_nothing() {
    testkit::agrees_with_plain::<Moat>(300, crowded);
}

/// Components that fit nothing bring the count to either side of what a bit set holds.
#[test]
fn about_64_components() {
    testkit::agrees_with_plain::<Moat>(50, |rng| "9/9\n".repeat(60) + &crowded(rng));
}

#[test]
fn a_thousand_components_are_the_most() {
    let chain = |count: u32| unlines((0..count).map(|pins| format!("{pins}/{}", pins + 1)));
    let strength = Some(1_000_000);
    assert_eq!(testkit::solve::<Moat>(&chain(1000)), testkit::answers(strength, strength));
    let error = testkit::error::<Moat>(&chain(1001));
    assert_eq!(error, "line 1001, column 1: there are more than 1,000 components");
}

#[test]
fn too_many_bridges_are_refused() {
    let refusal = testkit::refusal::<Moat>(&"0/1\n".repeat(20), Part::One, 10_000);
    assert_eq!(refusal, "there are too many bridges to try");
}
