//! What the checks of every day do not reach.

use common::prelude::*;

use crate::pattern::Pattern;
use crate::window::{Cross, Reach};
use crate::{Garden, blocks, budget, plain};

/// A small rocky map with the start anywhere. Most are squares with clear roads.
fn small_garden(rng: &mut Rng) -> String {
    let (width, has_roads) = (rng.range(1..=10), rng.percent(80));
    let height = if rng.percent(80) { width } else { rng.range(1..=10) };
    let start = Point::new(rng.below(width), rng.below(height));
    let mut map = Grid::from_fn(width, height, |Point { x, y }| {
        let is_road = has_roads && (x == start.x || y == start.y);
        if is_road || rng.percent(65) { b'.' } else { b'#' }
    });
    map[start] = b'S';
    map.to_string()
}

#[test]
fn gardens_of_any_side_and_walks_of_either_parity() {
    for [short, long] in [[2, 21], [7, 22]] {
        let settings = [("steps", short), ("long-steps", long)];
        testkit::agrees_with_plain_under::<Garden>(&settings, 40, small_garden);
    }
}

#[test]
fn official_gardens_need_no_pattern() {
    let garden = testkit::parsed::<Garden>(&testkit::sample::<Garden>());
    assert!(blocks::rings(&garden).is_ok());
}

/// A small map with no roads. Those with many rocks make pockets, corridors and slanting ways.
fn wild_garden(rng: &mut Rng) -> String {
    let (width, height, plots) = (rng.range(1..=6), rng.range(1..=6), rng.range(55..=90));
    let mut map = Grid::from_fn(width, height, |_| if rng.percent(plots) { b'.' } else { b'#' });
    map[Point::new(rng.below(width), rng.below(height))] = b'S';
    map.to_string()
}

/// How many headings there are in a pattern that a small search proves before the walk ends, or 0.
fn proved_headings(garden: &Garden, steps: u64) -> Result<usize> {
    for long in [1, 2, 4] {
        let cross = Cross::search(garden, Reach { long, short: long }, &mut budget())?;
        if cross.wide.steps_to_edge() < steps
            && let Ok(pattern) = Pattern::guess(garden, &cross)
            && pattern.flaw(&mut budget())?.is_none()
        {
            return Ok(pattern.headings.len());
        }
    }
    Ok(0)
}

#[test]
fn patterns_agree_with_the_plain_solution() -> Result<()> {
    let mut patterns = 0;
    for (seed, steps) in (0..40).zip([30, 31].into_iter().cycle()) {
        let input = wild_garden(&mut Rng::new(seed));
        let settings = Settings::of(Garden::SETTINGS, &[("long-steps", steps)])?;
        let ends = testkit::parsed::<Garden>(&input).ends_by_pattern(steps as usize)?;
        assert_eq!(plain::solve(&input, Part::Two, &settings)?, ends.into(), "\n{input}");
        patterns += usize::from(proved_headings(&testkit::parsed(&input), steps as u64)? > 0);
    }
    assert!(patterns > 15, "{patterns}");
    Ok(())
}

/// The walks are too long for the plain solution, so one wide search stands in for it.
#[test]
fn patterns_hold_far_beyond_their_searches() -> Result<()> {
    let mut slanting = 0;
    for (seed, steps) in (0..100).zip([120, 121].into_iter().cycle()) {
        let input = wild_garden(&mut Rng::new(seed));
        let garden = testkit::parsed::<Garden>(&input);
        assert_eq!(garden.ends_by_pattern(steps)?, garden.ends_by_search(steps)?, "\n{input}");
        slanting += usize::from(proved_headings(&garden, steps as u64)? > 5);
    }
    assert!(slanting > 5, "{slanting}");
    Ok(())
}

/// The start's own row, with its one rock, beats the clear border for the first ten maps.
#[test]
fn a_pattern_that_sets_in_late_needs_only_long_arms() -> Result<()> {
    let mut map = Grid::new(21, 21, b'.');
    for y in (1..20).filter(|&y| y != 10) {
        map.row_mut(y)[2] = b'#';
    }
    map.row_mut(10)[10] = b'S';
    map.row_mut(10)[15] = b'#';
    let garden = testkit::parsed::<Garden>(&map.to_string());
    let ends = Budget::capped(1_000_000, || garden.ends_by_pattern(400))?;
    assert_eq!(ends, garden.ends_by_search(400)?);
    Ok(())
}

#[test]
fn the_general_method_agrees_with_the_blocks() -> Result<()> {
    let gardens = (0..30).map(|seed| testkit::parsed::<Garden>(&small_garden(&mut Rng::new(seed))));
    for garden in gardens {
        for steps in [26_501_365, 1_000_000_000] {
            let by_pattern = garden.ends_by_pattern(steps)?;
            if garden.has_clear_roads() {
                assert_eq!(
                    by_pattern,
                    garden.ends_in_copies(&blocks::rings(&garden)?, steps),
                    "\n{}",
                    garden.is_plot
                );
            }
        }
    }
    Ok(())
}

#[test]
fn a_maze_that_is_too_much_for_the_blocks_can_be_searched() -> Result<()> {
    let garden = testkit::parsed::<Garden>("S..\n..#\n.#.");
    assert!(Budget::capped(0, || blocks::rings(&garden)).is_err());
    assert_eq!(garden.part_two()?, garden.ends_by_pattern(garden.steps[1])?.into());
    Ok(())
}

#[test]
fn refusals_name_their_cause() {
    assert!(testkit::refusal::<Garden>("S#\n..", Part::Two, 10).contains("no pattern"));
    let error = testkit::error::<Garden>("..O\n.O.");
    assert_eq!(error, "line 1, column 3: the map has no `S`; an `O` mark may hide it");
}
