//! What the checks of every day do not reach.

use aoc2015_day01::Directions;

#[test]
fn the_building_is_taller_than_16_bits() {
    let input = "(".repeat(40_000) + &")".repeat(40_002);
    assert_eq!(testkit::solve::<Directions>(&input), testkit::answers(Some(-2), Some(80_001)));
}

#[test]
fn other_characters_are_refused() {
    assert!(testkit::error::<Directions>("(()[)").starts_with("line 1, column 4:"));
}
