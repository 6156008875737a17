//! Day 4 against a plain solution, and its edge cases.

use aoc2021_day04::{Bingo, BingoCard, parse_card, parse_input, play_bingo, play_bingo_until_last};
use common::text::join;
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, sample, seeded, solve};

/// After every draw, looks at every line of every board that is still in the game.
fn plain(input: &str) -> Answers {
    let numbers = |text: &str| -> Vec<u128> {
        text.replace(',', " ").split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    let (draws, boards) = input.split_once("\n\n").unwrap();
    let draws = numbers(draws);
    let mut boards: Vec<_> = boards.split("\n\n").map(numbers).collect();
    let mut scores = Vec::new();
    for (turn, draw) in draws.iter().enumerate() {
        let drawn = &draws[..=turn];
        boards.retain(|board| {
            let side = board.len().isqrt();
            let marked = |row: usize, column: usize| drawn.contains(&board[row * side + column]);
            let won = (0..side)
                .any(|a| (0..side).all(|b| marked(a, b)) || (0..side).all(|b| marked(b, a)));
            if won {
                scores.push(board.iter().filter(|n| !drawn.contains(n)).sum::<u128>() * draw);
            }
            !won
        });
    }
    answers(scores.first(), scores.last())
}

fn draw_by_draw(input: &str) -> Answers {
    let (draws, cards) = parse_input(input).unwrap();
    let score =
        |(card, draw): (BingoCard, u32)| u128::from(card.sum_remaining()) * u128::from(draw);
    answers(play_bingo(&draws, &cards).map(score), play_bingo_until_last(&draws, &cards).map(score))
}

/// Games of any side, with repeats, ties, losers, and numbers on both sides of every fast path.
fn any_game() -> impl Strategy<Value = String> {
    let firsts = prop_oneof![Just(0), Just(92), Just(250), Just(u32::MAX - 11)];
    (1..=6_usize, firsts, 1..=2_usize).prop_flat_map(|(side, first, width)| {
        let number = first..=first + 11;
        (vec(number.clone(), 1..20), vec(vec(number, side * side), 1..6)).prop_map(
            move |(draws, boards)| {
                let row = |row: &[u32]| join(row.iter().map(|n| format!("{n:width$}")), " ");
                let boards = boards.iter().map(|board| join(board.chunks(side).map(row), "\n"));
                format!("{}\n\n{}", join(draws, ","), join(boards, "\n\n"))
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_three_methods_agree(input in prop_oneof![any_game(), generated::<Bingo>(0.1)]) {
        let expected = plain(&input);
        prop_assert_eq!(&solve::<Bingo>(&input), &expected);
        prop_assert_eq!(&draw_by_draw(&input), &expected);
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Bingo>();
    assert_eq!(solve::<Bingo>(&input), plain(&input));
}

#[test]
fn a_stray_byte_anywhere_in_an_official_board_is_noticed() {
    let input = testkit::generate::<Bingo>(1, 0.03);
    let first_board = input.find("\n\n").unwrap() + 2;
    for place in first_board..input.len() - 1 {
        let mut damaged = input.clone();
        damaged.replace_range(place..=place, ":");
        assert!(error::<Bingo>(&damaged).starts_with("line "), "{damaged}");
    }
}

#[test]
fn misshapen_boards_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1,2", "line 1, column 4: expected a blank line and more after it"),
        ("1,,2\n\n1", "line 1, column 3: expected a number, found `,`"),
        ("1\n\n1 2\n3", "line 4, column 2: expected a number, found the end of the input"),
        ("1\n\n1 2\n3 4 5", "line 4, column 5: expected the end of the row, found `5`"),
        ("1\n\n1 2\n\n3 4", "line 3, column 4: a board needs as many rows as columns"),
        ("1\n\n1\n2", "line 4, column 1: expected a blank line, found `2`"),
        ("4294967296\n\n1", "line 1, column 1: expected a number up to 4294967295"),
    ] {
        assert!(error::<Bingo>(input).starts_with(message), "{}", error::<Bingo>(input));
    }
}

#[test]
fn a_number_that_is_on_a_card_twice_marks_both_cells() {
    let mut card = parse_card("7 7\r\n1 2\r\n").unwrap();
    assert!(card.mark_number(7));
    assert_eq!(card.sum_remaining(), 3);
}
