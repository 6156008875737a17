//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use common::threads::with_cores;

use aoc2020_day15::Game;

#[test]
fn starts_that_repeat_or_outlast_the_game() {
    testkit::agrees_with_plain_under::<Game>(&[("turns", 12)], 20, |rng| {
        join((0..rng.range(1..=15)).map(|_| *rng.pick(&[0, 1, 2, 3, 12, 5000])), ",")
    });
}

/// These are not among the examples, which would each cost a long game or need a changed setting.
#[test]
fn part_one_of_the_puzzles_other_examples() {
    let examples = [
        ("1,3,2", 1),
        ("2,1,3", 10),
        ("1,2,3", 27),
        ("2,3,1", 78),
        ("3,2,1", 438),
        ("3,1,2", 1836),
    ];
    for (start, answer) in examples {
        assert_eq!(testkit::parsed::<Game>(start).part_one().ok(), Some(answer.into()), "{start}");
    }
}

#[test]
fn a_starting_number_must_fit_the_table() {
    let error = testkit::error::<Game>("0,32000001");
    assert_eq!(error, "line 1, column 3: a starting number is at most 32 million");
}

#[test]
fn large_numbers_that_are_new_or_said_again() {
    testkit::agrees_with_plain_under::<Game>(&[("turns", 12)], 20, |rng| {
        let numbers = [0, 1, 131_071, 131_072, 131_104, 200_000];
        join((0..rng.range(1..=15)).map(|_| *rng.pick(&numbers)), ",")
    });
}

/// The plain solution is too slow to reach large ages, so this plays with a hash map.
#[test]
fn a_long_game_on_any_number_of_cores() {
    let mut last_said = FastMap::from_iter([(0, 1), (3, 2)]);
    let mut number = 6;
    for turn in 3..400_000 {
        number = last_said.insert(number, turn).map_or(0, |earlier| turn - earlier);
    }
    let settings = Settings::of(Game::SETTINGS, &[("turns", 400_000)]).unwrap();
    for cores in [1, 2, 5] {
        let game = Game::parse_with("0,3,6", &settings).unwrap();
        assert_eq!(with_cores(cores, || game.part_two()).unwrap(), number.into());
    }
}
