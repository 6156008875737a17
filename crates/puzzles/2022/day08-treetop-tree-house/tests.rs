//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2022_day08::Forest;

#[test]
fn forests_of_any_shape() {
    testkit::agrees_with_plain::<Forest>(60, |rng| {
        let (width, height, tallest) = (rng.range(1..=40), rng.range(1..=40), rng.range(0..=9));
        Grid::from_fn(width, height, |_| b'0' + rng.range(0..=tallest)).to_string()
    });
}

#[test]
fn the_widest_forest() -> Result<()> {
    assert_eq!(Forest::parse(&"5".repeat(65535))?.part_one()?, 65535.into());
    assert!(testkit::error::<Forest>(&"5".repeat(65536)).contains("at most 65535 trees"));
    Ok(())
}
