//! What the checks of every day do not reach.

use aoc2015_day21::Fighter;

#[test]
fn bosses_from_harmless_to_unbeatable() {
    testkit::agrees_with_plain::<Fighter>(25, |rng| {
        let [hit_points, damage, armor] = [1..=150, 0..=15, 0..=12].map(|range| rng.range(range));
        format!("Hit Points: {hit_points}\nDamage: {damage}\nArmor: {armor}")
    });
}

#[test]
fn bad_bosses_are_refused_where_they_go_wrong() {
    for (input, message) in [
        (
            "Hit Points: 0\nDamage: 8\nArmor: 1",
            "line 1, column 13: the boss has at least 1 hit point",
        ),
        ("Hit Points: 50\nDamage: 8", "line 2, column 10: expected another line"),
    ] {
        let error = testkit::error::<Fighter>(input);
        assert!(error.starts_with(message), "{error}");
    }
}
