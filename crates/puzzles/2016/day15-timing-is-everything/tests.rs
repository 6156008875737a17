//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2016_day15::Sculpture;

fn disc(number: u64, size: u64, start: u64) -> String {
    format!("Disc #{number} has {size} positions; at time=0, it is at position {start}.")
}

#[test]
fn sizes_that_share_factors() {
    testkit::agrees_with_plain::<Sculpture>(200, |rng| {
        unlines((1..=rng.range(1..=4)).map(|number| {
            let size = rng.range(1..=12);
            disc(number, size, rng.range(0..=size - 1))
        }))
    });
}

#[test]
fn times_past_64_bits_are_refused() {
    let input = unlines([1, 2, 3].map(|number| disc(number, 4_000_000_000 + number, 0)));
    let refusal = testkit::refusal::<Sculpture>(&input, Part::One, usize::MAX);
    assert_eq!(refusal, "a number overflows 64 bits");
}

#[test]
fn impossible_discs_are_refused_where_they_go_wrong() {
    for (input, message) in [
        (disc(2, 5, 0), "line 1, column 7: the discs are numbered 1, 2, 3 and so on"),
        (disc(1, 0, 0), "line 1, column 13: a disc has 1 to 4294967295 positions"),
        (disc(1, 5, 5), "line 1, column 55: a position is less than the number of positions"),
    ] {
        assert_eq!(testkit::error::<Sculpture>(&input), message);
    }
}
