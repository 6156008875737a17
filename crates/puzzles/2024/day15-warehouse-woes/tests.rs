//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day15::Plan;

#[test]
fn crowded_rectangles_with_no_outer_wall() {
    testkit::agrees_with_plain::<Plan>(60, |rng| {
        let mut map = Grid::from_fn(rng.range(1..=9), rng.range(1..=12), |_| {
            *rng.pick(b"#OOOOOOOO............")
        });
        let robot = rng.below(map.cells().len());
        map.cells_mut()[robot] = b'@';
        let moves: String = (0..600).map(|_| rng.pick(&Direction::ALL).arrow()).collect();
        format!("{map}\n{moves}")
    });
}

#[test]
fn there_is_one_robot_and_a_limit_to_its_work() {
    assert_eq!(testkit::error::<Plan>("..\n\n<"), "line 1, column 1: the map has no robot");
    assert_eq!(
        testkit::error::<Plan>("@.\n.@\n\n<"),
        "line 2, column 2: the map has a second robot"
    );
    let refusal = testkit::refusal::<Plan>("@OOO\n\n>>>", Part::One, 8);
    assert_eq!(refusal, "the robot pushes too many boxes");
}
