//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day03::Deliveries;

#[test]
fn couriers_who_walk_side_by_side_share_every_house() {
    let input = ">>".repeat(300) + &"^^".repeat(300);
    assert_eq!(testkit::solve::<Deliveries>(&input), testkit::answers(Some(1201), Some(601)));
}

#[test]
fn a_vast_map_is_not_drawn() {
    let deliveries = testkit::parsed::<Deliveries>(&(">".repeat(4000) + &"v".repeat(4000)));
    let error = deliveries.drawing(Part::One).expect_err("it spans 4001×4001 houses");
    assert_eq!(error.to_string(), "the houses are spread too widely to draw");
}
