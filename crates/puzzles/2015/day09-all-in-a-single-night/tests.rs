//! What the checks of every day do not reach.

use common::text::unlines;

use aoc2015_day09::Atlas;

#[test]
fn distances_of_any_size_in_any_order_and_direction() {
    testkit::agrees_with_plain::<Atlas>(60, |rng| {
        let longest = *rng.pick(&[1, 100, u32::MAX]);
        let mut lines = Vec::new();
        for a in 0..rng.range(2..=6) {
            for b in 0..a {
                let (from, to) = if rng.percent(50) { (a, b) } else { (b, a) };
                lines.push(format!("P{from} to P{to} = {}", rng.range(0..=longest)));
            }
        }
        rng.shuffle(&mut lines);
        unlines(lines)
    });
}

#[test]
fn lists_that_are_no_full_table_are_refused() {
    let star = unlines((1..=18).map(|place| format!("Hub to P{place} = 1")));
    for (input, message) in [
        ("A to A = 1", "line 1, column 1: a distance is between two different places"),
        ("A to B = 1\nB to A = 2", "line 2, column 1: this distance was 1 before"),
        ("A to B = 1\nB to C = 2", "line 2, column 11: A to C has no distance"),
        ("A to B = -1", "line 1, column 10: expected a number, found `-`"),
        (&star, "line 18, column 1: there are over 18 places"),
    ] {
        assert_eq!(testkit::error::<Atlas>(input), message);
    }
}
