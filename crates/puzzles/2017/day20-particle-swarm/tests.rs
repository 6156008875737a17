//! Crowded swarms, and the limits.

use aoc2017_day20::Swarm;
use common::text::unlines;
use common::{Part, Rng};

/// Tiny numbers on up to three axes, so that ties, chains of collisions and equal starts are common.
fn crowded(rng: &mut Rng) -> String {
    let axes = rng.range(1..=3);
    let count = rng.range(1..=10);
    let mut vector = |most: i64| {
        let [x, y, z] = [0, 1, 2].map(|axis| if axis < axes { rng.range(-most..=most) } else { 0 });
        format!("<{x},{y},{z}>")
    };
    unlines((0..count).map(|_| format!("p={}, v={}, a={}", vector(6), vector(2), vector(1))))
}

#[test]
fn crowded_swarms_agree_with_the_plain_solution() {
    testkit::agrees_with_plain::<Swarm>(300, crowded);
}

/// More particles than a vector has lanes.
#[test]
fn large_swarms_agree_with_the_plain_solution() {
    testkit::agrees_with_plain::<Swarm>(5, |rng| (0..15).map(|_| crowded(rng)).collect());
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let line = |p, v| format!("p=<{p}00000000,0,0>, v=<{v}00000000,0,0>, a=<{v}00000000,0,0>\n");
    let input = line(-1, 1) + &line(1, -1);
    assert_eq!(testkit::solve::<Swarm>(&input), testkit::answers(None::<u8>, Some(2)));
    let error = testkit::error::<Swarm>(&line(2, 1));
    assert_eq!(error, "line 1, column 4: a number is at most 100 million either way");
}

#[test]
fn too_many_meetings_are_refused() {
    let input = "p=<0,0,0>, v=<0,0,0>, a=<0,0,0>\n".repeat(20);
    let refusal = testkit::refusal::<Swarm>(&input, Part::Two, 1000);
    assert_eq!(refusal, "there are too many pairs of particles");
}
