//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day06::Lights;

#[test]
fn rectangles_that_share_edges_in_the_far_corner() {
    testkit::agrees_with_plain::<Lights>(10, |rng| {
        unlines((0..12).map(|_| {
            let action = *rng.pick(&["turn on", "turn off", "toggle"]);
            let [x1, y1, x2, y2] = [(); 4].map(|()| rng.range(992..=999));
            format!("{action} {x1},{y1} through {x2},{y2}")
        }))
    });
}

#[test]
fn brightness_passes_16_bits_and_the_total_32() {
    let input = "toggle 0,0 through 999,999\n".repeat(33_001);
    let expected = testkit::answers(Some(1_000_000), Some(66_002_000_000_u64));
    assert_eq!(testkit::solve::<Lights>(&input), expected);
}

#[test]
fn a_light_outside_the_grid_is_refused() {
    let error = testkit::error::<Lights>("toggle 0,0 through 5,1000");
    assert_eq!(error, "line 1, column 22: a coordinate is 0 to 999");
}

#[test]
fn too_much_work_is_refused() {
    let refusal = testkit::refusal::<Lights>(&testkit::sample::<Lights>(), Part::Two, 1000);
    assert_eq!(refusal, "there are too many large rectangles");
}
