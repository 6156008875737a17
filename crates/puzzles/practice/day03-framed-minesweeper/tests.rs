//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, agrees_with_plain, answers, error, parsed, sample, solve};

use practice_day03::FramedMinesweeper as Board;

#[test]
fn boards_in_every_notation_from_empty_to_full() {
    agrees_with_plain::<Board>(150, |rng| {
        let mixed = "*     ...__·····\u{a0}\u{a0}\u{2007}\u{202f}";
        let symbols = *rng.pick(&[" ", "*", "* ", "*        ", "*.....", "*··········", mixed]);
        let symbols: Vec<char> = symbols.chars().collect();
        let width = if rng.percent(50) { rng.range(0..=5) } else { rng.range(14..=70) };
        let (border, side) = if rng.percent(50) {
            (format!("+{}+\n", "-".repeat(width)), "|")
        } else {
            (String::new(), "")
        };
        let rows = (0..rng.below(6)).map(|_| {
            format!("{side}{}{side}\n", join((0..width).map(|_| *rng.pick(&symbols)), ""))
        });
        format!("{border}{}{border}", join(rows, ""))
    });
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
        assert!(parsed::<Board>(input).drawing(common::Part::Two).is_err());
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
    for input in ["x * *\n* * x", "\n  * *\n  * X\n\n", "*\tx", "..x", "__x"] {
        assert!(error::<Board>(input).ends_with("practice day 2, minesweeper"), "{input}");
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        practice_day03::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
