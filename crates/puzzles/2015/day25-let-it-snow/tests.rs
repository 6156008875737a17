//! What the checks of every day do not reach.

use aoc2015_day25::Place;

fn input(row: u64, column: u64) -> String {
    let greeting = "To continue, please consult the code grid in the manual.";
    format!("{greeting} Enter the code at row {row}, column {column}.")
}

#[test]
fn places_near_the_corner_and_on_the_edges() {
    testkit::agrees_with_plain::<Place>(100, |rng| input(rng.range(1..=8), rng.range(1..=8)));
}

#[test]
fn a_place_out_of_range_is_refused() {
    for row in [0, 10_u64.pow(18) + 1] {
        let error = testkit::error::<Place>(&input(row, 1));
        assert_eq!(error, "line 1, column 80: a row or a column is from 1 to 10¹⁸");
    }
}
