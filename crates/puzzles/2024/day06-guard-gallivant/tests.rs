//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day06::Lab;

#[test]
fn crowded_rectangles_with_a_guard_facing_any_way() {
    testkit::agrees_with_plain::<Lab>(1000, |rng| {
        let (width, height, crowding) = (rng.range(1..=14), rng.range(1..=14), rng.range(5..=40));
        let mut map =
            Grid::from_fn(width, height, |_| if rng.percent(crowding) { b'#' } else { b'.' });
        map.cells_mut()[rng.below(width * height)] = *rng.pick(b"^>v<");
        map.to_string()
    });
}

#[test]
fn there_is_one_guard() {
    assert_eq!(testkit::error::<Lab>("..\n.#"), "line 1, column 1: the map has no guard");
    assert_eq!(testkit::error::<Lab>("^.\n.<"), "line 2, column 2: the map has a second guard");
}

#[test]
fn a_route_drawn_over_the_guard_is_named() {
    let error = testkit::error::<Lab>("#.\nXX\nX.");
    assert_eq!(error, "line 2, column 1: a route is drawn on the map, and hides the guard");
}
