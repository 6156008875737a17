//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2023_day25::Machine;

/// Two groups in which every component is wired to every other.
const GROUPS: &str = "a: b c d e\nb: c d e\nc: d e\nd: e\nv: w x y z\nw: x y z\nx: y z\ny: z";

#[test]
fn machines_without_their_one_cut_are_refused() {
    for (more, steps, reason) in [
        ("", 1000, "already in pieces"),
        ("a: v w", 1000, "fewer than three wires"),
        ("a: v w x y", 10_000, "no three wires"),
        ("a: v w x\nloose: a b c", 1000, "more than one cut"),
        ("a: v w x", 10, "too long"),
    ] {
        let refusal = testkit::refusal::<Machine>(&format!("{GROUPS}\n{more}"), Part::One, steps);
        assert!(refusal.contains(reason), "{more}: {refusal}");
    }
}

/// Two rings, each wired to the next two along, with three wires between them from anywhere. So the
/// furthest component is often on the first one's side.
fn two_rings(rng: &mut Rng, sizes: [usize; 2]) -> String {
    let mut lines = Vec::new();
    for (ring, size) in ["a", "b"].into_iter().zip(sizes) {
        for (at, step) in (0..size).flat_map(|at| [(at, 1), (at, 2)]) {
            lines.push(format!("{ring}{at}: {ring}{}", (at + step) % size));
        }
    }
    lines.extend((0..3).map(|at| format!("a{}: b{at}", rng.below(sizes[0]))));
    rng.shuffle(&mut lines);
    unlines(lines)
}

#[test]
fn the_cut_is_found_wherever_it_lies_with_little_work() -> Result<()> {
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let sizes = [rng.range(5..=1000), rng.range(5..=12)];
        let machine = testkit::parsed::<Machine>(&two_rings(rng, sizes));
        assert_eq!(Budget::capped(200_000, || machine.part_one())?, (sizes[0] * sizes[1]).into());
    }
    Ok(())
}

#[test]
fn wires_that_are_listed_from_both_ends() {
    testkit::agrees_with_plain::<Machine>(8, |rng| {
        let once = two_rings(rng, [5, 6]);
        let wires = once.lines().filter_map(|line| line.split_once(": "));
        let again = wires.filter(|_| rng.percent(50)).map(|(from, to)| format!("{to}: {from}"));
        format!("{once}{}", unlines(again))
    });
}
