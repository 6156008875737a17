//! Practice day 2 against a plain solution, and its edge cases.

use common::text::join;
use common::{Colour, Point, Puzzle};
use practice_day02::Minesweeper;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::minesweeper::{count, play};
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

fn plain(input: &str) -> Answers {
    let row = |line: &str| {
        line.chars().filter(|c| !c.is_whitespace()).map(|c| c == 'x' || c == 'X').collect()
    };
    let mines: Vec<Vec<bool>> = input.lines().map(row).collect();
    let cell = |x: usize, y: usize| {
        if mines[y][x] { "x".to_owned() } else { count(&mines, x, y).to_string() }
    };
    let rows = (0..mines.len()).map(|y| join((0..mines[y].len()).map(|x| cell(x, y)), " "));
    answers(Some(join(rows, "\n")), Some(play(&mines)))
}

/// Boards in every notation, from empty to full, with rows shorter and longer than a vector.
fn any_board() -> impl Strategy<Value = String> {
    let symbols = select(vec!["*", "xX", "x*", "X..", "x*********", "xX*.*.*.*.*.*.*.*.*.*.*."]);
    let gaps = select(vec![&[""][..], &[" "], &["\t"], &["", " ", "\t", "   "]]);
    (prop_oneof![1..=5_usize, 14..=70_usize], symbols, gaps).prop_flat_map(
        |(width, symbols, gaps)| {
            let cell = (select(symbols.as_bytes()), select(gaps));
            let cell = cell.prop_map(|(symbol, gap)| format!("{gap}{}", char::from(symbol)));
            // The mine in the last row tells a board of `*` and `.` from one for day 3.
            let last =
                if symbols.contains('.') { format!("\n{:.<width$}", "x") } else { String::new() };
            vec(vec(cell, width), 1..6)
                .prop_map(move |rows| join(rows.iter().map(|row| row.concat()), "\n") + &last)
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_plain_solution_agrees(input in prop_oneof![any_board(), generated::<Minesweeper>(1.0)]) {
        prop_assert_eq!(solve::<Minesweeper>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample_and_the_example() {
    for input in [&sample::<Minesweeper>(), Minesweeper::EXAMPLES[0].input] {
        assert_eq!(solve::<Minesweeper>(input), plain(input));
    }
}

#[test]
fn bad_boards_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("x *\n*", "line 2, column 2: this row has fewer cells than the first"),
        ("x *\n* * *", "line 2, column 6: this row has more cells than the first"),
        ("x *\n\n* *", "line 3, column 1: expected the end of the input, found `*`"),
        ("x 1", "line 1, column 3: expected `x` for a mine or `*` for a safe cell, found `1`"),
    ] {
        assert_eq!(error::<Minesweeper>(input), message);
    }
}

#[test]
fn a_board_for_day_three_gets_a_pointer() {
    for input in ["+-+\n|*|\n+-+", "++\n++", "***\n* *\n***", "·*·", "..*\n*..", "* \n  \n *"] {
        assert!(error::<Minesweeper>(input).ends_with("day 3, framed-minesweeper"), "{input}");
    }
}

#[test]
fn small_boards_are_drawn_in_tiles_and_large_ones_in_pixels() {
    let draw = |width| parsed::<Minesweeper>(&format!("{:*<width$}", "x")).picture();
    let [tiled, plain, sampled] = [128, 129, 5000].map(|width| draw(width).unwrap().unwrap());
    assert_eq!([tiled.width(), plain.width(), sampled.width()], [1281, 129, 2500]);
    // The stem of the 1 next to the mine.
    assert_eq!(tiled[Point::new(15, 5)], Colour::FOAM);
    assert_eq!([plain.cells()[0], plain.cells()[2]], [Colour::CORAL, Colour::NIGHT]);
}
