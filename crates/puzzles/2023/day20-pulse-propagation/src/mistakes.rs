//! The classic mistakes.

use common::math::lcm;
use common::prelude::*;

use crate::{Circuit, Kind, PRESSES, Simulation};

pub(crate) fn all() -> Vec<Mistake<Circuit>> {
    vec![
        Mistake::in_one(
            "a conjunction knows only the inputs that have sent it something",
            |circuit| {
                // Not knowing an input is the same as remembering a high pulse from it.
                let mut simulation = Simulation::new(circuit);
                for state in &mut simulation.states {
                    (state.arrived_high, state.low_inputs) = (true, 0);
                }
                Ok(product(simulation.count_pulses(PRESSES)?))
            },
        ),
        Mistake::in_one("the button's own pulses are not counted", |circuit| {
            let [low, high] = circuit.pulses()?;
            Ok(product([low - PRESSES, high]))
        }),
        Mistake::in_one("pulses to a name that has no line are not counted", |circuit| {
            let mut simulation = Simulation::new(circuit);
            let mut counts = [PRESSES, 0];
            for _ in 0..PRESSES {
                simulation.press(|_, to, is_high| {
                    counts[usize::from(is_high)] += u64::from(circuit.kinds[to] != Kind::Receiver);
                })?;
            }
            Ok(product(counts))
        }),
        Mistake::in_one("every press is taken to send as many pulses as the first", |circuit| {
            Ok(product(Simulation::new(circuit).count_pulses(1)?.map(|count| count * PRESSES)))
        }),
        Mistake::in_one(
            "the numbers of low and high pulses are added, and not multiplied",
            |circuit| Ok(circuit.pulses()?.iter().sum::<u64>().into()),
        ),
        Mistake::in_two("the periods are measured with the presses numbered from 0", |circuit| {
            with_periods(circuit, lcm, |period| period - 1)
        }),
        Mistake::in_two("the periods are measured with the presses numbered from 0", |circuit| {
            with_periods(circuit, u64::checked_mul, |period| period - 1)
        }),
        Mistake::in_two("the modules start as part one left them", |circuit| {
            with_periods(circuit, lcm, |period| period - PRESSES % period)
        }),
        Mistake::in_two("the modules start as part one left them", |circuit| {
            with_periods(circuit, u64::checked_mul, |period| period - PRESSES % period)
        }),
    ]
}

fn product([low, high]: [u64; 2]) -> Answer {
    (u128::from(low) * u128::from(high)).into()
}

/// Part two with periods that are measured wrongly. Some programs multiply them, as they are prime.
fn with_periods(
    circuit: &Circuit,
    combine: fn(u64, u64) -> Option<u64>,
    measured: fn(u64) -> u64,
) -> Result<Answer> {
    let mut periods = circuit.counters()?.iter().map(|counter| measured(counter.period));
    Ok(periods.try_fold(1, combine).or_overflow()?.into())
}
