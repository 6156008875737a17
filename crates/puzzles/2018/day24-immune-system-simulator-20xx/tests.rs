//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2018_day24::Reindeer;

/// One group a side, with these brackets and this initiative for the infection.
fn duel(brackets: &str, initiative: u32) -> String {
    let attack = "with an attack that does 1 fire damage at initiative";
    format!(
        "Immune System:\n1 units each with 9 hit points {attack} 1\n\n\
         Infection:\n1 units each with 9 hit points {brackets} {attack} {initiative}"
    )
}

#[test]
fn armies_with_tied_powers_and_harmless_groups_that_may_not_fit_a_mask() {
    testkit::agrees_with_plain::<Reindeer>(30, |rng| {
        let count = *rng.pick(&[2, 5, 9, 32, 33]);
        let mut initiatives: Vec<_> = (1..=count).collect();
        rng.shuffle(&mut initiatives);
        let group = |initiative| {
            let (units, hit_points, damage) = (rng.range(1..=6), rng.range(1..=4), rng.below(4));
            let brackets =
                rng.pick(&["", "(weak to fire) ", "(immune to cold; weak to slashing) "]);
            let kind = rng.pick(&["bludgeoning", "cold", "fire", "slashing"]);
            format!(
                "{units} units each with {hit_points} hit points {brackets}\
                 with an attack that does {damage} {kind} damage at initiative {initiative}\n"
            )
        };
        let groups: Vec<_> = initiatives.into_iter().map(group).collect();
        let (immune, infection) = groups.split_at(count / 2);
        format!("Immune System:\n{}\nInfection:\n{}", immune.concat(), infection.concat())
    });
}

#[test]
fn groups_that_the_rules_cannot_settle_are_errors() {
    let error = |brackets, initiative| testkit::error::<Reindeer>(&duel(brackets, initiative));
    assert_eq!(
        error("(weak to cold)", 1),
        "line 5, column 1: an earlier group has the same initiative as this one"
    );
    assert_eq!(
        error("(weak to cold; immune to cold)", 2),
        "line 5, column 33: a kind of damage is named twice here"
    );
}

#[test]
fn a_refusal_says_why() {
    let refusal =
        |part, steps| testkit::refusal::<Reindeer>(&duel("(immune to fire)", 2), part, steps);
    assert!(refusal(Part::One, 10_000).contains("stalemate"));
    assert!(refusal(Part::Two, 10_000).contains("no boost"));
    assert!(refusal(Part::Two, 100).contains("too many fights"));
}
