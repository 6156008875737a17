//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day24::Ducts;

#[test]
fn open_maps_with_any_digits_and_no_border() {
    testkit::agrees_with_plain::<Ducts>(100, |rng| {
        let (width, height) = (rng.range(1..=6), rng.range(1..=5));
        let mut cells: Vec<_> =
            (0..width * height).map(|_| if rng.percent(20) { b'#' } else { b'.' }).collect();
        let digits = (b'0'..=b'9').filter(|&digit| digit == b'0' || rng.percent(35));
        cells.iter_mut().zip(digits).for_each(|(cell, digit)| *cell = digit);
        rng.shuffle(&mut cells);
        Grid::from_cells(width, height, cells).to_string()
    });
}

#[test]
fn missing_and_repeated_digits_are_refused() {
    assert_eq!(testkit::error::<Ducts>("1.2"), "line 1, column 1: the map has no `0`");
    assert_eq!(testkit::error::<Ducts>("0.7\n.7."), "line 2, column 2: the map has a second `7`");
}

#[test]
fn a_digit_out_of_reach_is_named() {
    assert_eq!(testkit::refusal::<Ducts>("0.3#8", Part::One, 0), "no way leads from 0 to 8");
}
