//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2021_day04::Bingo;

#[test]
fn games_of_any_side_with_repeats_ties_and_losers() {
    testkit::agrees_with_plain::<Bingo>(200, |rng| {
        let (side, lowest) = (rng.range(1..=6), *rng.pick(&[0, 92, u32::MAX - 11]));
        let (draws, boards) = (rng.range(1..=20), rng.range(1..=5));
        let mut numbers = |count, gap| join((0..count).map(|_| lowest + rng.range(0..=11)), gap);
        let draws = numbers(draws, ",");
        let boards = (0..boards).map(|_| join((0..side).map(|_| numbers(side, " ")), "\n"));
        format!("{draws}\n\n{}", join(boards, "\n\n"))
    });
}

#[test]
fn misshapen_boards_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1,2", "line 1, column 4: expected a blank line and more after it"),
        ("1,,2\n\n1", "line 1, column 3: expected a number, found `,`"),
        ("1\n\n1 2\n3", "line 4, column 1: a row needs as many numbers as the first"),
        ("1\n\n1 2\n3 4 5", "line 4, column 1: a row needs as many numbers as the first"),
        ("1\n\n1 2\n\n3 4", "line 3, column 4: a board needs as many rows as columns"),
        ("1\n\n1\n2", "line 4, column 2: a board needs as many rows as columns"),
        ("4294967296\n\n1", "line 1, column 1: expected a number up to 4294967295"),
    ] {
        let error = testkit::error::<Bingo>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn cards_can_be_played_by_hand() -> Result<()> {
    // A draw marks every cell that holds it.
    assert_eq!(aoc2021_day04::plain::solve("1,7\n\n7 7\n1 2", Part::One)?, (2 * 7).into());
    assert_eq!(aoc2021_day04::plain::solve("4,1,2\n\n1 2\n3 4\n\n4 1\n5 6", Part::One)?, 11.into());
    Ok(())
}
