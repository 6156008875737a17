//! What the checks of every day do not reach.

use aoc2016_day13::Office;
use common::prelude::*;

/// The same answers come from a stored map, with the bits counted in a string.
#[test]
fn the_reach_is_that_on_a_stored_map() {
    for favourite in (0..20).chain([u32::MAX]) {
        let map = Grid::from_fn(52, 52, |point| {
            let [x, y] = [point.x, point.y].map(|it| it as u64);
            let sum = (x + y).pow(2) + 3 * x + y + u64::from(favourite);
            format!("{sum:b}").matches('1').count() % 2 == 0
        });
        let distances = map.distances([Point::new(1, 1)], |_, &is_open| is_open);
        let near = distances.cells().iter().flatten().filter(|&&steps| steps <= 50).count();
        let [_, two] = testkit::solve::<Office>(&favourite.to_string());
        assert_eq!(two, Some(near.to_string()), "{favourite}");
    }
}

#[test]
fn a_long_search_is_refused() {
    for part in Part::BOTH {
        let refusal = testkit::refusal::<Office>("31", part, 20);
        assert_eq!(refusal, "the search has visited 2 million locations");
    }
}
