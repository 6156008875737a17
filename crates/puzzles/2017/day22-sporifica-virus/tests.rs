//! Maps of other shapes, and a carrier that strays far.

use aoc2017_day22::Cluster;
use common::{Grid, Rng};

fn oblong(rng: &mut Rng) -> String {
    let [width, height] = [(); 2].map(|()| 2 * rng.below(6) + 1);
    let density = rng.below(100);
    Grid::from_fn(width, height, |_| rng.percent(density)).to_string()
}

/// In part one the carrier sooner or later builds a straight road, in any of four directions.
#[test]
fn the_grid_grows_in_every_direction() {
    let settings = [("bursts", 20_000), ("long-bursts", 2000)];
    testkit::agrees_with_plain_under::<Cluster>(&settings, 20, oblong);
}

/// A row of infected nodes leads the carrier in a zigzag to the left or right edge of the field.
#[test]
fn the_carrier_may_leave_the_field() {
    let settings = [("bursts", 10), ("long-bursts", 1201)];
    testkit::agrees_with_plain_under::<Cluster>(&settings, 8, |rng| {
        let length = *rng.pick(&[1023, 1023, 1023, 1025]);
        let infected_row = rng.range(1..=2);
        Grid::from_fn(length, 3, |point| point.y == infected_row).to_string()
    });
}

#[test]
fn a_map_needs_a_middle() {
    let error = testkit::error::<Cluster>("..#\n#..");
    assert_eq!(error, "line 1, column 1: a map of 3×2 has no middle node");
}
