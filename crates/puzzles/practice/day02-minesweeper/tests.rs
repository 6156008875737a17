//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{Answers, agrees_with_plain, error, parsed, sample, solve};

use practice_day02::Minesweeper;

#[test]
fn boards_in_every_notation_from_empty_to_full() {
    agrees_with_plain::<Minesweeper>(150, |rng| {
        let symbols =
            *rng.pick(&["*", "xX", "x*", "X.._", "x*********", "xX*.*.*.*.*.*.*.*.*.*.*."]);
        let gaps = *rng.pick(&[&[""][..], &[" "], &["\t"], &["", " ", "\t", "   "]]);
        let width = if rng.percent(50) { rng.range(1..=5) } else { rng.range(14..=70) };
        let rows = unlines((0..rng.range(1..=5)).map(|_| {
            let cell =
                |_| format!("{}{}", rng.pick(gaps), char::from(*rng.pick(symbols.as_bytes())));
            join((0..width).map(cell), "")
        }));
        // The mine in the last row tells a board of `*` and `.` from one for day 3.
        if symbols.contains('.') { format!("{rows}{:.<width$}", "x") } else { rows }
    });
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
    for input in
        ["+-+\n|*|\n+-+", "++\n++", "***\n* *\n***", "·*·", "..*\n*..", "__*\n*__", "* \n  \n *"]
    {
        assert!(error::<Minesweeper>(input).ends_with("day 3, framed-minesweeper"), "{input}");
    }
}

#[test]
fn small_boards_are_drawn_in_tiles_and_large_ones_in_pixels() {
    let draw =
        |width| parsed::<Minesweeper>(&format!("{:*<width$}", "x")).drawing(common::Part::Two);
    let [tiled, plain, sampled] = [128, 129, 5000].map(|width| draw(width).unwrap().unwrap());
    assert_eq!([tiled.width(), plain.width(), sampled.width()], [1281, 129, 2500]);
    // The stem of the 1 next to the mine.
    assert_eq!(tiled[Point::new(15, 5)], Colour::FOAM);
    assert_eq!([plain.cells()[0], plain.cells()[2]], [Colour::CORAL, Colour::NIGHT]);
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        practice_day02::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
