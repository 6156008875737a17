//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2025_day06::Worksheet;

#[test]
fn any_height_and_alignment_with_zeros_and_overflows() {
    testkit::agrees_with_plain::<Worksheet>(300, |rng| {
        let (count, height) = (rng.range(1..=3), rng.range(1..=19));
        let operators = join((0..count).map(|_| *rng.pick(&["+    ", "*    "])), " ");
        let mut cell = || {
            format!(
                "{:5}",
                " ".repeat(rng.below(3)) + &(rng.below(1000) >> rng.below(9)).to_string()
            )
        };
        unlines((0..height).map(|_| join((0..count).map(|_| cell()), " "))) + &operators
    });
}

#[test]
fn misshapen_sheets_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("1 2\n3\n+ *", "line 2, column 2: expected a digit"),
        ("1 2\n+", "line 1, column 2: expected the end of the line"),
        ("1 2\n+ -", "line 2, column 3: expected `+` or `*`"),
    ] {
        let error = testkit::error::<Worksheet>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn columns_that_cannot_be_trusted_stop_only_part_two() {
    for (input, part_one, message) in [
        ("12 3\n4 5\n+  *", "31", "number 2 of row 2 is out of line"),
        ("12 3\n+ *", "15", "number 1 of row 1 is out of line"),
        ("1\n 23\n456\n+", "480", "the first row seems to have lost 2 leading spaces"),
        (&("1\n".repeat(20) + "+"), "20", "a column has at most 19 rows"),
    ] {
        assert_eq!(testkit::solve::<Worksheet>(input), [Some(part_one.into()), None]);
        let refusal = testkit::refusal::<Worksheet>(input, Part::Two, 0);
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn trimming_a_file_does_not_change_its_answers() {
    let mut moved = 0;
    for seed in 0..100 {
        let sheet = testkit::generate::<Worksheet>(seed, 0.01);
        let expected = testkit::solve::<Worksheet>(&sheet);
        let indented = unlines(sheet.lines().map(|line| format!("    {line}")));
        let stripped = unlines(sheet.lines().map(str::trim_end));
        for text in [&sheet, &indented, &stripped] {
            assert_eq!(testkit::solve::<Worksheet>(text.trim()), expected, "{text}");
        }
        moved += usize::from(sheet.starts_with(' '));
    }
    assert!(moved > 10);
}
