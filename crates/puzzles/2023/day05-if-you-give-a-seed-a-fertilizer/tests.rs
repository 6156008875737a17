//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2023_day05::Almanac;

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

#[test]
fn maps_with_gaps_empty_lines_and_shared_destinations() {
    testkit::agrees_with_plain::<Almanac>(200, |rng| {
        let seeds = join((0..6).map(|_| rng.below(25)), " ");
        let maps = CATEGORIES.array_windows().map(|[from, to]| {
            let lines = [20, 0, 10, 5].map(|at| format!("{} {at} {}", rng.below(30), rng.below(6)));
            format!("{from}-to-{to} map:\n{}", unlines(lines))
        });
        format!("seeds: {seeds}\n\n{}", join(maps, "\n"))
    });
}

#[test]
fn lines_that_overlap_are_refused() {
    let error = testkit::error::<Almanac>("seeds: 1 2\n\nseed-to-soil map:\n0 5 3\n9 7 1");
    assert!(error.starts_with("line 4, column 1: two lines of this map cover"), "{error}");
}

#[test]
fn too_much_work_is_refused() {
    let refusal = testkit::refusal::<Almanac>(Almanac::EXAMPLES[0].input, Part::Two, 2);
    assert_eq!(refusal, "the maps make too many ranges");
}
