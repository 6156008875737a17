//! What the checks of every day do not reach.

use common::prelude::*;

use crate::Contraption;

#[test]
fn crowded_rectangles() {
    testkit::agrees_with_plain::<Contraption>(200, |rng| {
        let (width, height) = (rng.range(1..=8), rng.range(1..=8));
        Grid::from_fn(width, height, |_| *rng.pick(br"../\|-")).to_string()
    });
}

#[test]
fn official_grids_need_few_full_searches() {
    let contraption = testkit::parsed::<Contraption>(&testkit::sample::<Contraption>());
    // Searching in full from every entrance takes millions of steps.
    assert!(Budget::capped(600_000, || contraption.part_two()).is_ok());
}

#[test]
fn too_much_work_is_refused() {
    let refusal = testkit::refusal::<Contraption>("..", Part::Two, 7);
    assert_eq!(refusal, "the light takes too long to follow");
}

#[test]
fn marks_that_hide_the_map_are_named() {
    let error = testkit::error::<Contraption>(".#\n..");
    assert!(error.starts_with("line 1, column 2: `#` marks"), "{error}");
}

#[test]
fn part_one_is_answered_when_part_two_is_too_much() -> Result<()> {
    let contraption = testkit::parsed::<Contraption>("..");
    assert_eq!(Budget::capped(0, || contraption.part_one())?, 2.into());
    Ok(())
}
