//! What the checks of every day do not reach.

use common::prelude::*;
use common::simd;
use common::text::join;

use crate::{COPIES, Records, lanes};

#[test]
fn rows_that_may_have_no_arrangement() {
    testkit::agrees_with_plain::<Records>(300, |rng| {
        let springs =
            join((0..rng.range(1..=12)).map(|_| *rng.pick(&['?', '?', '?', '#', '.'])), "");
        format!("{springs} {}", join((0..rng.range(1..=3)).map(|_| rng.range(1..=4)), ","))
    });
}

#[test]
fn rows_that_are_longer_than_official_ones() {
    testkit::agrees_with_plain::<Records>(20, |rng| {
        let mut row = || {
            let length = *rng.pick(&[9, 23, 24, 25, 62, 63, 64]);
            let springs = join((0..length).map(|_| *rng.pick(b"??????????????#..") as char), "");
            format!("{springs} {}", join((0..rng.range(1..=3)).map(|_| rng.range(1..=7)), ","))
        };
        join((0..10).map(|_| row()), "\n")
    });
}

#[test]
fn rows_side_by_side_agree_with_plain() {
    testkit::agrees_with_plain::<Records>(4, |rng| {
        let mut row = || {
            let length = *rng.pick(&[1, 6, 13, 20, 24]);
            let springs = join((0..length).map(|_| *rng.pick(b"??????#.") as char), "");
            format!("{springs} {}", join((0..rng.range(1..=3)).map(|_| rng.range(1..=4)), ","))
        };
        join((0..40).map(|_| row()), "\n")
    });
}

#[test]
fn every_instruction_set_counts_alike() -> Result<()> {
    let records = testkit::parsed::<Records>(&testkit::generate::<Records>(1, 0.1));
    let expected =
        records.total(|counter, springs, groups| counter.count(springs, groups, COPIES))?;
    for level in simd::levels() {
        let total = simd::with_level(level, || lanes::total(&records));
        assert_eq!(total.map(Answer::from).as_ref(), Some(&expected), "{level:?}");
    }
    Ok(())
}

#[test]
fn a_short_row_may_have_a_count_past_64_bits() {
    const ROW: &str = "???????????????????????? 1,1,1,1,1,1";
    assert_eq!(lanes::total(&testkit::parsed(ROW)), None);
    testkit::agrees_with_plain::<Records>(1, |_| ROW.to_owned());
}

#[test]
fn a_trailing_question_mark_is_named_on_the_smallest_row() -> Result<()> {
    let sample = testkit::sample::<Records>();
    let smallest = testkit::parsed::<Records>(&sample).simpler(&sample).next().context("none")?;
    assert_eq!(smallest, "? 1\n");
    let records = testkit::parsed::<Records>(&smallest);
    records.promises()?;
    assert_eq!(records.part_two()?, 1.into());
    let solver = common::Entry::of::<Records>().parse("? 1")?;
    let trailing = solver.mistakes().iter().position(|(_, when)| when.contains("trailing `?`"));
    assert_eq!(solver.mistaken(trailing.context("missing")?)?, 6.into());
    Ok(())
}

#[test]
fn the_limits_are_named() {
    let row = format!("{} {}", "?".repeat(60), join([1; 15], ","));
    assert!(testkit::refusal::<Records>(&row, Part::Two, 100).contains("too long"));
    assert!(testkit::refusal::<Records>(&row, Part::Two, 1_000_000).contains("128 bits"));
}
