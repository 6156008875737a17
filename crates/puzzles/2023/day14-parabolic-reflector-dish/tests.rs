//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2023_day14::Platform;

#[test]
fn rectangles_of_any_shape_and_density() {
    testkit::agrees_with_plain::<Platform>(40, |rng| {
        let cells = *rng.pick(&["O#.", "OOOO#.", "O.", "OO#......"]);
        let (width, height) = (rng.range(1..=35), rng.range(1..=35));
        Grid::from_fn(width, height, |_| *rng.pick(cells.as_bytes())).to_string()
    });
}

#[test]
fn a_stretch_may_hold_more_rocks_than_a_byte_counts() {
    let load = Some((300 * 301 / 2).to_string());
    assert_eq!(testkit::solve::<Platform>(&"O\n".repeat(300)), [load.clone(), load]);
}

#[test]
fn a_late_repeat_is_refused() {
    let refusal = testkit::refusal::<Platform>(Platform::EXAMPLES[0].input, Part::Two, 1000);
    assert_eq!(refusal, "the rocks take too many spins to repeat");
}
