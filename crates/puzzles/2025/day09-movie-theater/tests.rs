//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2025_day09::Theater;

#[test]
fn loops_that_touch_cross_and_double_back() {
    testkit::agrees_with_plain::<Theater>(600, |rng| {
        let (size, mut tile, mut tiles) = (rng.range(2..=9), Vec2::ZERO, vec![Vec2::ZERO]);
        for _ in 0..rng.range(1..=16) {
            *(if rng.percent(50) { &mut tile.x } else { &mut tile.y }) = rng.range(-size..=size);
            tiles.push(tile);
        }
        tiles.push(Vec2::new(0, tile.y));
        unlines(tiles)
    });
}

#[test]
fn scattered_tiles() {
    testkit::agrees_with_plain::<Theater>(200, |rng| {
        unlines((0..rng.range(2..=12)).map(|_| Vec2::new(rng.range(-5..=5), rng.range(-5..=5))))
    });
}

#[test]
fn what_is_no_loop_is_refused() {
    for (input, pair) in [("1,1\n2,2", "1,1 and 2,2"), ("1,1\n1,5\n4,5", "4,5 and 1,1")] {
        let refusal = testkit::refusal::<Theater>(input, Part::Two, 1000);
        assert!(refusal.starts_with(&format!("the red tiles make no loop, since {pair}")));
    }
    for (input, message) in [
        ("1,1", "line 1, column 1: there must be 2 to 10,000 red tiles"),
        ("1,1\n1,1000000001", "line 2, column 3: a coordinate is at most a billion"),
    ] {
        let error = testkit::error::<Theater>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_number_of_tiles_is_limited() {
    let error = testkit::error::<Theater>(&"1,1\n".repeat(10_001));
    assert_eq!(error, "line 1, column 1: there must be 2 to 10,000 red tiles");
}
