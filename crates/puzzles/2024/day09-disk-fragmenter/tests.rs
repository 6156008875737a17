//! What the checks of every day do not reach.

use common::text::join;

use aoc2024_day09::Disk;

#[test]
fn empty_files_and_a_gap_at_the_end() {
    testkit::agrees_with_plain::<Disk>(1000, |rng| {
        let length = rng.range(1..=30);
        join((0..length).map(|_| rng.range(-3..=9).max(0)), "")
    });
}
