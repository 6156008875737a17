//! Day 13 against a plain solution, and its edge cases.

use std::collections::BTreeSet;

use aoc2021_day13::{Manual, read_letters};
use common::Puzzle;
use common::text::{join, unlines};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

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

/// Builds a new set for every fold, draws the last, and compares it with the alphabet.
fn plain(input: &str) -> Answers {
    let (dots, folds) = input.split_once("\n\n").unwrap();
    let pairs = dots.lines().map(|line| line.split_once(',').unwrap());
    let mut dots: BTreeSet<(i128, i128)> =
        pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect();
    let mut counts = Vec::new();
    for (words, line) in folds.lines().map(|line| line.split_once('=').unwrap()) {
        let line: i128 = line.parse().unwrap();
        let flip = |at: i128| line - (at - line).abs();
        let fold = |&(x, y)| if words.ends_with('x') { (flip(x), y) } else { (x, flip(y)) };
        dots = dots.iter().map(fold).collect();
        counts.push(dots.len());
    }
    let range = |of: fn(&(i128, i128)) -> i128| {
        dots.iter().map(of).min().unwrap()..dots.iter().map(of).max().unwrap() + 1
    };
    let (xs, ys) = (range(|dot| dot.0), range(|dot| dot.1));
    if (xs.end - xs.start).saturating_mul(ys.end - ys.start) > 1 << 24 {
        return answers(counts.first(), None::<String>);
    }
    let row = |y| xs.clone().map(|x| if dots.contains(&(x, y)) { '#' } else { '.' }).collect();
    let picture = ys.map(row).collect::<Vec<String>>().join("\n");
    let letter = |index| {
        let known = (0..14).find(|&known| glyph(ALPHABET, known) == glyph(&picture, index))?;
        LETTERS.chars().nth(known)
    };
    let letters: Option<String> = (0..=(xs.end - xs.start) as usize / 5).map(letter).collect();
    answers(counts.first(), Some(letters.unwrap_or(picture)))
}

/// Repeated dots, dots on lines, folds that overhang or miss, and sheets too wide for a bitmap.
fn any_manual() -> impl Strategy<Value = String> {
    let unit = prop_oneof![6 => Just(1), 2 => Just(1 << 30), 1 => Just(i64::MAX / 15)];
    let dots = vec((0..16_i64, 0..16_i64), 1..40);
    (unit, dots, vec((0..2_usize, 0..16_i64), 1..8)).prop_map(|(unit, dots, folds)| {
        let dots = dots.iter().map(|(x, y)| format!("{},{}", x * unit, y * unit));
        let fold = |&(axis, line): &(usize, i64)| {
            format!("fold along {}={}", ["x", "y"][axis], line * unit)
        };
        format!("{}\n{}", unlines(dots), unlines(folds.iter().map(fold)))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![4 => any_manual(), 1 => generated::<Manual>(2.0)]
    ) {
        prop_assert_eq!(solve::<Manual>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Manual>();
    assert_eq!(solve::<Manual>(&input), plain(&input));
}

#[test]
fn letters_are_read_with_or_without_margins() {
    assert_eq!(read_letters(ALPHABET).as_deref(), Some(LETTERS));
    for (index, letter) in LETTERS.chars().enumerate() {
        let rows = glyph(ALPHABET, index).unwrap();
        let padded =
            format!("....\n{}\n.\n", join(rows.iter().map(|row| format!("..{row}.")), "\n"));
        let ragged = join(rows.iter().map(|row| row.trim_end_matches('.')), "\n");
        for picture in [rows.join("\n"), padded, ragged] {
            assert_eq!(read_letters(&picture), Some(letter.to_string()), "{picture}");
        }
    }
}

#[test]
fn other_pictures_are_not_letters() {
    let dot_in_a_gap = ALPHABET.replacen(".##..", ".##.#", 1);
    let unknown = ALPHABET.replacen('#', ".", 1);
    for picture in ["", "...", "#", &dot_in_a_gap, &unknown, &ALPHABET.replace('.', " ")] {
        assert_eq!(read_letters(picture), None, "{picture}");
    }
}

#[test]
fn the_widest_sheet_is_counted_but_not_drawn() {
    let most = i64::MAX;
    let manual = parsed::<Manual>(&format!("0,0\n{most},{most}\n\nfold along x=0"));
    assert_eq!(manual.part_one().unwrap(), 2.into());
    assert!(manual.part_two().unwrap_err().to_string().ends_with("16777216 cells for a picture"));
    assert!(manual.picture().unwrap().unwrap().width() <= 500);
}

#[test]
fn only_folds_that_can_move_a_dot_count_towards_the_limit() {
    let dots = "0,0\n".repeat(100_000);
    let with_folds = |line: fn(usize) -> usize| {
        let folds = unlines((0..20_001).map(|index| format!("fold along x={}", line(index))));
        parsed::<Manual>(&format!("{dots}\n{folds}")).part_two()
    };
    assert_eq!(with_folds(|index| index).unwrap(), "#".into());
    assert_eq!(
        with_folds(|index| 30_000 - index).unwrap_err().to_string(),
        "100000 dots times 20001 folds is past the limit of 2000000000"
    );
}

#[test]
fn numbers_of_every_length_are_read_alike() {
    let numbers = ["7", "98", "007", "1203", "9999", "10000", "876543210"];
    for (x, y) in numbers.iter().flat_map(|x| numbers.map(|y| (x, y))) {
        // The two dots are one only if they are read as equal.
        let input = format!("{x},{y}\n00000{x},00000{y}\n\nfold along x=999999999");
        assert_eq!(solve::<Manual>(&input), answers(Some(1), Some("#")), "{input}");
    }
}

#[test]
fn a_stray_byte_anywhere_in_a_dot_is_noticed() {
    for (place, stray) in (0..10).flat_map(|at| [":", "/", "-", "\0", "é"].map(|s| (at, s))) {
        let mut input = "1234,5678\n1,2\n\nfold along x=1".to_owned();
        input.replace_range(place..=place, stray);
        assert!(error::<Manual>(&input).starts_with(&format!("line 1, column {}:", place + 1)));
    }
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1,2", "line 1, column 4: expected a blank line and more after it"),
        ("1,-2\n\nfold along x=1", "line 1, column 3: expected a number, found `-`"),
        ("1,2\n\nfold along z=1", "line 3, column 12: expected `x` or `y`, found `z`"),
        ("9223372036854775808,0", "line 1, column 1: expected a number that fits 63 bits"),
    ] {
        assert!(error::<Manual>(input).starts_with(message), "{}", error::<Manual>(input));
    }
}
