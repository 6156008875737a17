//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day14::Race;

fn line(speed: u32, flight: u32, rest: u32) -> String {
    format!("A can fly {speed} km/s for {flight} seconds, but then must rest for {rest} seconds.")
}

#[test]
fn herds_with_many_ties_zeros_and_huge_numbers() {
    testkit::agrees_with_plain_under::<Race>(&[("seconds", 30)], 150, |rng| {
        let count = rng.range(1..=5);
        let mut number = || *rng.pick(&[0, 1, 1, 2, 2, 3, 4, 7, u32::MAX]);
        unlines((0..count).map(|_| line(number(), number().max(1), number())))
    });
}

#[test]
fn a_flight_of_no_seconds_is_refused() {
    let error = testkit::error::<Race>(&line(5, 0, 0));
    assert_eq!(error, "line 1, column 22: a flight lasts at least a second");
}

#[test]
fn too_much_racing_is_refused() {
    let refusal = testkit::refusal::<Race>(&line(5, 1, 1), Part::Two, 2502);
    assert_eq!(refusal, "the race is too long for this herd");
}
