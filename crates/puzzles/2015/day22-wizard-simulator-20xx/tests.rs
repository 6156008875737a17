//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day22::Duel;

fn boss(rng: &mut Rng) -> String {
    format!("Hit Points: {}\nDamage: {}", rng.range(1..=30), rng.range(0..=14))
}

#[test]
fn a_frail_wizard_who_needs_to_drain_and_shield() {
    testkit::agrees_with_plain_under::<Duel>(&[("health", 14), ("mana", 600)], 50, boss);
}

#[test]
fn a_poor_wizard_who_needs_to_recharge() {
    testkit::agrees_with_plain_under::<Duel>(&[("health", 30), ("mana", 250)], 50, boss);
}

#[test]
fn limits() {
    let error = testkit::error::<Duel>("Hit Points: 0\nDamage: 8");
    assert_eq!(error, "line 1, column 13: the boss has 1 to 1000000 hit points");
    let refusal = testkit::refusal::<Duel>("Hit Points: 1000000\nDamage: 1", Part::One, 1000);
    assert_eq!(refusal, "the fight has too many states");
}
