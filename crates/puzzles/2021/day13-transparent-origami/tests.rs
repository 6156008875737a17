//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{agrees_with_plain, error, parsed, refusal};

use aoc2021_day13::Manual;

#[test]
fn repeated_dots_and_folds_that_overhang_or_miss() {
    agrees_with_plain::<Manual>(200, |rng| {
        let unit = *rng.pick(&[1, 1, 1, 1 << 20, i64::from(i32::MAX) / 15]);
        let dots =
            (0..rng.range(1..=40)).map(|_| Vec2::new(rng.range(0..=15), rng.range(0..=15)) * unit);
        let dots = unlines(dots);
        let folds = (0..rng.range(1..=7))
            .map(|_| format!("fold along {}={}", rng.pick(&["x", "y"]), unit * rng.range(0..=15)));
        format!("{dots}\n{}", unlines(folds))
    });
}

#[test]
fn too_much_folding_is_refused() {
    let input = format!("0,0\n\n{}", unlines([3, 2, 1].map(|x| format!("fold along x={x}"))));
    assert_eq!(refusal::<Manual>(&input, Part::Two, 2), "dots times folds is past 500000000");
}

const LETTERS: &str = "ABCEFGHJKLPRUZ";

const ALPHABET: &str = "\
.##..###...##..####.####..##..#..#...##.#..#.#....###..###..#..#.####
#..#.#..#.#..#.#....#....#..#.#..#....#.#.#..#....#..#.#..#.#..#....#
#..#.###..#....###..###..#....####....#.##...#....#..#.#..#.#..#...#.
####.#..#.#....#....#....#.##.#..#....#.#.#..#....###..###..#..#..#..
#..#.#..#.#..#.#....#....#..#.#..#.#..#.#.#..#....#....#.#..#..#.#...
#..#.###...##..####.#.....###.#..#..##..#..#.####.#....#..#..##..####";

/// The four columns of a picture from column `5 * index`.
fn glyph(picture: &str, index: usize) -> Option<Vec<&str>> {
    picture.lines().map(|row| row.get(5 * index..5 * index + 4)).collect()
}

#[test]
fn letters_are_read_with_or_without_margins() {
    assert_eq!(Manual::read_drawing(ALPHABET).as_deref(), Some(LETTERS));
    for (index, letter) in LETTERS.chars().enumerate() {
        let rows = glyph(ALPHABET, index).unwrap();
        let padded =
            format!("....\n{}\n.\n", join(rows.iter().map(|row| format!("..{row}.")), "\n"));
        let ragged = join(rows.iter().map(|row| row.trim_end_matches('.')), "\n");
        for picture in [rows.join("\n"), padded, ragged] {
            assert_eq!(Manual::read_drawing(&picture), Some(letter.to_string()), "{picture}");
        }
    }
}

#[test]
fn other_pictures_are_not_letters() {
    let dot_in_a_gap = ALPHABET.replacen(".##..", ".##.#", 1);
    let unknown = ALPHABET.replacen('#', ".", 1);
    for picture in ["", "...", "#", &dot_in_a_gap, &unknown, &ALPHABET.replace('.', " ")] {
        assert_eq!(Manual::read_drawing(picture), None, "{picture}");
    }
}

#[test]
fn the_widest_sheet_is_counted_but_not_drawn() {
    let most = i32::MAX;
    let manual = parsed::<Manual>(&format!("0,0\n{most},{most}\n\nfold along x=0"));
    assert_eq!(manual.part_one().unwrap(), 2.into());
    assert!(manual.part_two().unwrap_err().to_string().ends_with("16777216 cells for a picture"));
    assert!(manual.drawing(common::Part::Two).unwrap().unwrap().width() <= 500);
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1,2", "line 1, column 4: expected a blank line and more after it"),
        ("1,-2\n\nfold along x=1", "line 1, column 3: expected a number, found `-`"),
        ("1,2\n\nfold along z=1", "line 3, column 12: expected `x` or `y`, found `z`"),
        ("2147483648,0", "line 1, column 1: expected a number that fits 31 bits"),
    ] {
        assert!(error::<Manual>(input).starts_with(message), "{}", error::<Manual>(input));
    }
}
