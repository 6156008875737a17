//! What the checks of every day do not reach.

use aoc2016_day17::Maze;
use common::{Budget, Part, Puzzle};

#[test]
fn passcodes_of_every_length() {
    testkit::agrees_with_plain::<Maze>(12, |rng| {
        // Few passcodes lead to the vault, and these do so within a short search.
        let has_short_search = |passcode: &String| {
            let solve = || testkit::parsed::<Maze>(passcode).part_one().is_ok();
            Budget::capped(20_000, solve)
        };
        let mut passcodes = std::iter::repeat_with(|| {
            (0..rng.range(1..=40)).map(|_| char::from(*rng.pick(b"abXY09"))).collect::<String>()
        });
        passcodes.find(has_short_search).unwrap()
    });
}

#[test]
fn the_search_has_an_end() {
    assert!(testkit::refusal::<Maze>("ulqzkmiv", Part::Two, 1000).contains("too many paths"));
}
