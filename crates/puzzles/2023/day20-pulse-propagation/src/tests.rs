//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use crate::generate::counters;
use crate::{Circuit, PRESSES, Simulation, plain};

#[test]
fn counters_whose_periods_share_factors() {
    testkit::agrees_with_plain::<Circuit>(25, |rng| {
        let periods: Vec<_> = (0..rng.range(1..=3)).map(|_| 2 * rng.range(0..=7) + 1).collect();
        counters(rng, &periods)
    });
}

#[test]
fn official_circuits_need_no_simulation() -> Result<()> {
    let circuit = testkit::parsed::<Circuit>(&testkit::generate::<Circuit>(1, 1.0));
    let (counted, presses) = Budget::capped(0, || (circuit.pulses(), circuit.part_two()));
    assert_eq!(counted?, Simulation::new(&circuit).count_pulses(PRESSES)?);
    presses.map(drop)
}

/// Whatever is still taken for counters after a wire has been added or cut must behave like them.
#[test]
fn circuits_with_a_wire_changed() {
    let mut compared = 0;
    for seed in 0..150 {
        let rng = &mut Rng::new(seed);
        let mut lines: Vec<_> = counters(rng, &[5, 11]).lines().map(String::from).collect();
        let target =
            rng.pick(&lines).trim_start_matches(['%', '&']).split(' ').take(1).collect::<String>();
        let changed = rng.below(lines.len());
        match lines[changed].rfind(',') {
            Some(comma) if rng.percent(50) => lines[changed].truncate(comma),
            _ => lines[changed] = format!("{}, {target}", lines[changed]),
        }
        let input = unlines(lines);
        let Ok(circuit) = Circuit::parse(&input) else { continue };
        let expected = Budget::capped(6000, || plain::solve(&input, Part::Two)).ok();
        compared += usize::from(expected.is_some());
        assert_eq!(Budget::capped(6000, || circuit.part_two()).ok(), expected, "{input}");
    }
    assert!(compared > 10, "{compared}");
}

#[test]
fn other_circuits_are_simulated_only_so_far() {
    let refusal = testkit::refusal::<Circuit>("broadcaster -> a\n&a -> rx", Part::Two, 1000);
    assert!(refusal.contains("no counter starts at `a`") && refusal.contains("too many pulses"));
    let endless = testkit::refusal::<Circuit>("broadcaster -> a\n&a -> a", Part::One, 1000);
    assert_eq!(endless, "there are too many pulses to simulate");
}

#[test]
fn unclear_circuits_are_refused() {
    for (input, message) in [
        ("%a -> b", "line 1, column 1: there is no broadcaster"),
        ("%a -> b\n&a -> b", "line 2, column 2: this module has two lines"),
        ("broadcaster -> a, a", "line 1, column 19: this wire is there twice"),
    ] {
        assert_eq!(testkit::error::<Circuit>(input), message);
    }
}

#[test]
fn official_circuits_have_four_counters_that_outlast_part_one() {
    let promises = |periods: &[u64]| {
        let circuit = testkit::parsed::<Circuit>(&counters(&mut Rng::new(1), periods));
        circuit.promises().map_err(|promise| promise.to_string())
    };
    assert_eq!(promises(&[3733, 3881, 4013, 4093]), Ok(()));
    assert_eq!(promises(&[3733, 3881, 4013]), Err("there are four counters".into()));
    assert!(promises(&[3733, 3881, 4013, 997]).is_err_and(|it| it.contains("12 to 16 bits")));
}
