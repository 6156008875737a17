//! The working: who holds what after a round, and the inspections so far at a few rounds.

use common::bits::ones;
use common::prelude::*;
use common::text::{counted, join};

use crate::{ROUNDS, Troop, monkey_business, rounds};

impl Explain for Troop {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (monkeys, items) = (self.monkeys.len(), self.items().count());
        out.line(format_args!("{} and {}.", counted(monkeys, "monkey"), counted(items, "item")));
        out.part(Part::One, |out| {
            first_round(self, |worry| worry / 3, out)?;
            let counts = |stop| self.relieved_inspections(stop);
            progress(self, &[1, 2, 5, 10, ROUNDS[0]], counts, |worry| worry / 3, out)
        });
        out.part(Part::Two, |out| {
            let modulus = self.modulus()?;
            out.line(format_args!("Worry levels are kept modulo {modulus}."));
            first_round(self, |worry| worry % modulus, out)?;
            let counts = |stop| rounds::inspections(self, stop);
            progress(self, &[1, 20, 1000, ROUNDS[1]], counts, |worry| worry % modulus, out)
        });
    }
}

fn first_round(troop: &Troop, calm: impl Fn(u64) -> u64, out: &mut Explanation) -> Result<()> {
    let mut held = vec![Vec::new(); troop.monkeys.len()];
    for mut item in troop.items() {
        troop.round(&mut item, &calm)?;
        held[item.holder].push(item.worry);
    }
    let rows = held.into_iter().enumerate().map(|(monkey, mut items)| {
        items.sort_unstable();
        [monkey.to_string(), join(items, ", ")]
    });
    out.table(["monkey", "holds after round 1, lowest first"], rows, 8);
    Ok(())
}

/// The inspections at the `stops`, or after every round if nothing is to be cut.
fn progress(
    troop: &Troop,
    stops: &[usize],
    inspections: impl Fn(usize) -> Result<Vec<u64>>,
    calm: impl Fn(u64) -> u64,
    out: &mut Explanation,
) -> Result<()> {
    let rounds = stops[stops.len() - 1];
    let rows = if out.limit(stops.len()) < rounds {
        stops.iter().map(|&stop| Ok((stop, inspections(stop)?))).collect::<Result<_>>()?
    } else {
        every_round(troop, rounds, calm)?
    };
    let cells = rows.iter().map(|(round, counts)| [round.to_string(), join(counts, ", ")]);
    out.gap();
    out.table(["round", "each monkey's inspections so far"], cells, rows.len());
    let mut last = rows[rows.len() - 1].1.clone();
    last.sort_unstable_by(|a, b| b.cmp(a));
    out.line(format_args!("{} × {} = {}", last[0], last[1], monkey_business(&last)));
    Ok(())
}

fn every_round(
    troop: &Troop,
    rounds: usize,
    calm: impl Fn(u64) -> u64,
) -> Result<Vec<(usize, Vec<u64>)>> {
    let mut budget =
        Budget::new(100_000_000, || anyhow!("there are too many items to show every round"));
    let mut items: Vec<_> = troop.items().collect();
    let mut counts = vec![0; troop.monkeys.len()];
    let mut rows = Vec::new();
    for round in 1..=rounds {
        for item in &mut items {
            for monkey in ones(troop.round(item, &calm)?) {
                budget.spend(1)?;
                counts[monkey] += 1;
            }
        }
        rows.push((round, counts.clone()));
    }
    Ok(rows)
}
