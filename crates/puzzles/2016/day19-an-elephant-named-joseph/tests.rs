//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2016_day19::{Circle, plain};

#[test]
fn every_circle_up_to_past_the_fifth_power_of_three() -> Result<()> {
    for elves in 1..=260 {
        let input = elves.to_string();
        let circle = Circle::parse(&input)?;
        assert_eq!(circle.part_one()?, plain::solve(&input, Part::One)?, "{elves}");
        assert_eq!(circle.part_two()?, plain::solve(&input, Part::Two)?, "{elves}");
    }
    Ok(())
}

#[test]
fn an_empty_circle_is_refused() {
    assert_eq!(testkit::error::<Circle>("0"), "line 1, column 1: there is at least one elf");
}
