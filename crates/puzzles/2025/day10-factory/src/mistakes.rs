//! The classic mistakes.

use common::bits::ones;
use common::prelude::*;

use crate::tableau::Tableau;
use crate::{Factory, Machine};

const FRACTIONS: &str = "a button may be pressed a fraction of a time, and the result is rounded";

pub(crate) fn all() -> Vec<Mistake<Factory>> {
    vec![
        Mistake::in_one(
            "you count through the sets of buttons in binary, and stop at the first that works",
            |factory| factory.total(first_set),
        ),
        Mistake::in_one("you count the lights that must be on, and not the presses", |factory| {
            factory.total(|machine, _| Ok(machine.pattern.count_ones().into()))
        }),
        Mistake::in_two(FRACTIONS, |factory| {
            factory.total(|machine, budget| Ok(relaxed(machine, budget)?.floor() as i64))
        }),
        Mistake::in_two(FRACTIONS, |factory| {
            factory.total(|machine, budget| Ok(relaxed(machine, budget)?.round_ties_even() as i64))
        }),
        Mistake::in_two(FRACTIONS, |factory| {
            factory.total(|machine, budget| Ok(relaxed(machine, budget)?.ceil() as i64))
        }),
        Mistake::in_two(FRACTIONS, |factory| {
            let mut budget = crate::budget();
            let totals = factory.machines.iter().map(|machine| relaxed(machine, &mut budget));
            Ok((totals.sum::<Result<f64>>()? as i64).into())
        }),
        Mistake::in_two(
            "a machine is taken to need as many presses as its highest joltage",
            |it| {
                it.total(|machine, _| Ok(machine.joltages.iter().copied().fold(0, u32::max).into()))
            },
        ),
    ]
}

fn first_set(machine: &Machine, budget: &mut Budget) -> Result<i64> {
    for set in 0..1_u64 << machine.buttons.len() {
        budget.spend(machine.buttons.len())?;
        if ones(set).fold(0, |lights, button| lights ^ machine.buttons[button]) == machine.pattern {
            return Ok(set.count_ones().into());
        }
    }
    bail!("no presses make its pattern")
}

/// The fewest presses when they need not be whole numbers.
fn relaxed(machine: &Machine, budget: &mut Budget) -> Result<f64> {
    let mut tableau = Tableau::new(machine, budget)?;
    tableau.remove_negatives(budget)?;
    Ok(tableau.point[0] as f64 / tableau.denominator as f64)
}
