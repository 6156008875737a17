//! What the checks of every day do not reach.

use aoc2018_day09::Game;
use common::Part;

fn game(players: u32, last: u32) -> String {
    format!("{players} players; last marble is worth {last} points")
}

#[test]
fn short_games_with_any_number_of_players() {
    testkit::agrees_with_plain_under::<Game>(&[("factor", 3)], 60, |rng| {
        game(rng.range(1..=60), rng.range(0..=200))
    });
}

#[test]
fn games_that_are_long_enough_to_trace_series_within_series() {
    testkit::agrees_with_plain_under::<Game>(&[("factor", 30)], 2, |rng| {
        game(rng.range(1..=60), rng.range(1500..=2000))
    });
}

#[test]
fn a_game_needs_a_player() {
    let error = testkit::error::<Game>(&game(0, 25));
    assert_eq!(error, "line 1, column 1: expected 1 to 100,000 players");
}

#[test]
fn a_game_that_is_too_long_is_refused() {
    for last in [1_000_001, u32::MAX] {
        let refusal = testkit::refusal::<Game>(&game(9, last), Part::Two, usize::MAX);
        assert_eq!(refusal, "the game has over 100 million marbles");
    }
}
