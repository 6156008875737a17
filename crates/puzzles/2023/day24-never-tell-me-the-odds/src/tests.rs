//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use crate::Storm;
use crate::estimate::Estimates;

#[test]
fn slow_hail_with_parallel_paths_and_shared_times() {
    testkit::agrees_with_plain_under::<Storm>(&[("least", -4), ("most", 6)], 100, |rng| {
        let vector = |rng: &mut Rng| Vec3::from([(); 3].map(|()| rng.range(-2..=2_i64)));
        let (position, velocity) = (vector(rng), vector(rng));
        unlines((0..10).map(|_| {
            let own = vector(rng);
            format!("{} @ {own}", position + (velocity - own) * rng.range(0..=6))
        }))
    });
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let far = 10_i64.pow(15);
    let input = format!(
        "-{far}, -{far}, {far} @ 2000, -2000, -2000\n\
         {far}, {far}, -{far} @ -2000, 2000, -2000\n\
         {far}, -{far}, -{far} @ -2000, 2000, 2000"
    );
    // The rock starts on the second hailstone, with the velocity -2000, -6000, 2000.
    assert_eq!(testkit::solve::<Storm>(&input), testkit::answers(Some(0), Some(far)));
}

#[test]
fn the_filter_decides_official_hail_but_not_a_crossing_on_the_edge() {
    let storm = testkit::parsed::<Storm>(&testkit::sample::<Storm>());
    let estimates = Estimates::new(&storm.hail, storm.area);
    assert!((0..storm.hail.len()).all(|first| estimates.crossings(first).is_some()));

    let (inside, edge) = (3 * 10_i64.pow(14), 4 * 10_i64.pow(14));
    for (x, crossings) in [(edge, 1), (edge + 1, 0)] {
        let (from, y) = (x - inside, inside);
        let storm = format!("1, {y}, 0 @ 1999, 0, 0\n{from}, 0, 0 @ 7, 7, 0");
        let storm = testkit::parsed::<Storm>(&storm);
        assert_eq!(Estimates::new(&storm.hail, storm.area).crossings(0), None);
        assert_eq!(storm.part_one().ok(), Some(crossings.into()));
    }
}

#[test]
fn hail_in_one_plane_is_refused() {
    let flat = "1, 2, 0 @ 1, 0, 0\n5, 1, 0 @ 0, 1, 0\n7, 9, 0 @ -1, -2, 0";
    assert!(testkit::refusal::<Storm>(flat, Part::Two, 100).contains("do not move in one plane"));
    assert!(testkit::refusal::<Storm>(flat, Part::Two, 4).contains("too much of the hail"));
}

#[test]
fn limits_are_stated() {
    assert!(testkit::error::<Storm>("1, 2, 3 @ 1, 2001, 1").contains("within ±2000"));
    assert!(testkit::error::<Storm>("1000000000000001, 2, 3 @ 1, 2, 1").contains("within ±10¹⁵"));
    assert!(testkit::error::<Storm>(&"1,2,3 @ 1,2,1\n".repeat(20_001)).contains("20,000"));
}

#[test]
fn hail_shrinks_to_a_few_lines_that_still_share_speeds() {
    let promises = |input: &str| testkit::parsed::<Storm>(input).promises();
    let mut input = testkit::sample::<Storm>();
    let first_five = unlines(input.lines().take(5));
    assert!(promises(&first_five).is_err_and(|it| it.to_string().contains("share a speed")));

    let fewer = |input: &str| common::shrink::lines(input).find(|it| promises(it).is_ok());
    while let Some(smaller) = fewer(&input) {
        input = smaller;
    }
    assert!(input.lines().count() <= 25, "{input}");
}
