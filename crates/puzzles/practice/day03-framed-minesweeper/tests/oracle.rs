//! Practice day 3 against a plain solution, and its edge cases.

use common::Puzzle;
use common::text::{join, unlines};
use practice_day03::FramedMinesweeper as Board;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::minesweeper::{count, play};
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Writes the counts straight into the text, so that a frame stays where it is.
fn plain(input: &str) -> Answers {
    let input = input.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ");
    let mut text: Vec<Vec<char>> = input.lines().map(|line| line.chars().collect()).collect();
    let margin = usize::from(input.starts_with('+'));
    let row = |row: &Vec<char>| row[margin..row.len() - margin].iter().map(|&c| c == '*').collect();
    let mines: Vec<Vec<bool>> = text[margin..text.len() - margin].iter().map(row).collect();
    for (y, row) in mines.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| !row[x] && count(&mines, x, y) > 0) {
            text[y + margin][x + margin] = char::from(b'0' + count(&mines, x, y) as u8);
        }
    }
    answers(Some(join(text.iter().map(String::from_iter), "\n")), Some(play(&mines)))
}

/// Boards in every notation, from empty to full, with rows shorter and longer than a vector.
fn any_board() -> impl Strategy<Value = String> {
    let mixed = "*     .....·····\u{a0}\u{a0}\u{2007}\u{202f}";
    let symbols = select(vec![" ", "*", "* ", "*        ", "*.....", "*··········", mixed]);
    let width = prop_oneof![0..=5_usize, 14..=70_usize];
    (width, symbols, any::<bool>()).prop_flat_map(|(width, symbols, is_framed)| {
        let cell = select(symbols.chars().collect::<Vec<_>>());
        vec(vec(cell, width).prop_map(String::from_iter), 0..6).prop_map(move |mut rows| {
            if is_framed {
                let border = || [format!("+{}+", "-".repeat(width))].into_iter();
                let inside = rows.iter().map(|row| format!("|{row}|"));
                rows = border().chain(inside).chain(border()).collect();
            }
            unlines(rows)
        })
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![3 => any_board(), 1 => generated::<Board>(1.0)]
    ) {
        prop_assert_eq!(solve::<Board>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample_and_the_example() {
    for input in [&sample::<Board>(), Board::EXAMPLES[0].input] {
        assert_eq!(solve::<Board>(input), plain(input));
    }
}

#[test]
fn only_a_frame_makes_the_spaces_round_a_board_meaningless() {
    let framed = " \n\n+---+ \n\t|*\u{a0}·|\u{a0}\n\u{202f} +---+\n\u{a0}\n\n";
    assert_eq!(solve::<Board>(framed), answers(Some("+---+\n|*1·|\n+---+"), Some(1)));
    assert_eq!(solve::<Board>("    \n  * \n"), answers(Some(" 111\n 1*1"), Some(4)));
}

#[test]
fn an_empty_board_has_answers_but_no_picture() {
    for input in ["", "++\n++", "+--+\n+--+", "++\n||\n++"] {
        assert_eq!(solve::<Board>(input), answers(Some(input), Some(0)));
        assert!(parsed::<Board>(input).picture().is_err());
    }
}

#[test]
fn bad_boards_are_refused_where_they_go_wrong() {
    for (input, message) in [
        (" 1*", "line 1, column 2: expected `*` for a mine, or a space, `.` or `·`"),
        ("*\t*", "line 1, column 2: expected `*` for a mine"),
        ("·°", "line 1, column 2: expected `*` for a mine"),
        ("|*|\n+-+", "line 1, column 1: expected `+`, found `|`"),
        ("+-\n|*|\n+-+", "line 1, column 3: expected `-` or `+` in the frame"),
        ("+-+\n|*|", "line 2, column 4: expected the bottom of the frame"),
        ("+-+\n *|\n+-+", "line 2, column 2: expected `|` to start a row"),
        ("+-+\n\n|*|\n+-+", "line 2, column 1: expected `|` to start a row"),
        ("+-+\n|*\n+-+", "line 2, column 3: expected `*`, a space, `.`, `·` or the `|`"),
        ("+-+\n|*||\n+-+", "line 2, column 4: expected the end of the line"),
        ("+-+\n|* |\n+-+", "line 2, column 4: this row is not as wide as the frame"),
        ("+-+\n|*|\n+--+", "line 3, column 1: the bottom of the frame is not as wide"),
        ("+-+\n|*|\n+-+\n|*|", "line 4, column 1: expected the end of the input"),
    ] {
        assert!(error::<Board>(input).starts_with(message), "{}", error::<Board>(input));
    }
}

#[test]
fn ragged_bare_rows_cast_suspicion_on_the_editor() {
    for input in ["  *\n*", "*\n  *", "*\n\n*", "\n *"] {
        let message = error::<Board>(input);
        assert!(message.starts_with("line 2") && message.contains("stripped trailing spaces"));
    }
}

#[test]
fn a_board_for_day_two_gets_a_pointer() {
    for input in ["x * *\n* * x", "\n  * *\n  * X\n\n", "*\tx", "..x"] {
        assert!(error::<Board>(input).ends_with("practice day 2, minesweeper"), "{input}");
    }
}
