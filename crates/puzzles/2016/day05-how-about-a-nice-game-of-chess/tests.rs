//! What the checks of every day do not reach.

use aoc2016_day05::Door;
use common::{Puzzle, Settings, threads};

#[test]
fn ids_of_every_length() {
    testkit::agrees_with_plain_under::<Door>(&[("zeros", 1)], 10, |rng| {
        (0..rng.range(1..=40)).map(|_| char::from(*rng.pick(b"abXY09"))).collect()
    });
}

/// With three zeros, the clues are spread over a dozen jobs.
#[test]
fn the_first_clue_for_a_position_wins_on_any_number_of_cores() {
    let settings = Settings::of(Door::SETTINGS, &[("zeros", 3)]).unwrap();
    for cores in [1, 2, 8] {
        let door = Door::parse_with("abc", &settings).unwrap();
        let password = threads::with_cores(cores, || door.part_two()).unwrap();
        assert_eq!(password.to_string(), "2fe0c57e");
    }
}
