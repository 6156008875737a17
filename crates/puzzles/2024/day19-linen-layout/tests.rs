//! What the checks of every day do not reach.

use common::text::{join, unlines};

use aoc2024_day19::Onsen;

#[test]
fn towels_that_overlap_and_repeat() {
    testkit::agrees_with_plain::<Onsen>(200, |rng| {
        let mut stripes = |most| join((0..rng.range(1..=most)).map(|_| *rng.pick(&['r', 'g'])), "");
        let towels = join((0..8).map(|_| stripes(5)), ", ");
        format!("{towels}\n\n{}", unlines((0..5).map(|_| stripes(30))))
    });
}

#[test]
fn a_towel_has_up_to_64_stripes() {
    let input = |length| format!("w, {0}\n\n{0}w", "w".repeat(length));
    assert_eq!(testkit::solve::<Onsen>(&input(64)), testkit::answers(Some(1), Some(3)));
    assert!(testkit::error::<Onsen>(&input(65)).contains("at most 64 stripes"));
}

#[test]
fn too_many_ways_stop_only_part_two() {
    let input = format!("w, ww\n\n{}", "w".repeat(100));
    assert_eq!(testkit::solve::<Onsen>(&input), [Some("1".into()), None]);
}

#[test]
fn too_many_towels_are_refused() {
    let error = testkit::error::<Onsen>(&format!("{}r\n\nr", "r, ".repeat(50_000)));
    assert!(error.contains("at most 50,000 towels"), "{error}");
}
