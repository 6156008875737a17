//! The working: who holds what after a round, and the inspections so far at a few rounds.

use common::prelude::*;
use common::text::{counted, join};

use crate::{ROUNDS, Rounds, Troop, busiest, monkey_business};

impl Explain for Troop {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (monkeys, items) = (self.monkeys.len(), self.items().count());
        out.line(format_args!("{} and {}.", counted(monkeys, "monkey"), counted(items, "item")));
        out.part(Part::One, |out| {
            first_round(self, |worry| worry / 3, out)?;
            let counts = |rounds| self.inspections(rounds, |worry| worry / 3);
            progress(&[1, 2, 5, 10, ROUNDS[0]], counts, out)
        });
        out.part(Part::Two, |out| {
            let (modulus, last) = (self.modulus()?, self.anxious_inspections()?);
            out.line(format_args!("Worry levels are kept modulo {modulus}."));
            first_round(self, |worry| worry % modulus, out)?;
            let counts = |rounds| {
                if rounds == ROUNDS[1] {
                    return Ok(last.clone());
                }
                let mut so_far = Rounds::new(self)?;
                self.items().try_for_each(|item| so_far.follow(item, rounds))?;
                Ok(so_far.inspections())
            };
            progress(&[1, 20, 1000, ROUNDS[1]], counts, out)
        });
    }
}

fn first_round(troop: &Troop, calm: impl Fn(u128) -> u128, out: &mut Explanation) -> Result<()> {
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

fn progress(
    stops: &[usize],
    inspections: impl Fn(usize) -> Result<Vec<u64>>,
    out: &mut Explanation,
) -> Result<()> {
    let counts = stops.iter().map(|&rounds| inspections(rounds)).collect::<Result<Vec<_>>>()?;
    let rows =
        stops.iter().zip(&counts).map(|(round, counts)| [round.to_string(), join(counts, ", ")]);
    out.gap();
    out.table(["round", "each monkey's inspections so far"], rows, stops.len());
    let last = &counts[counts.len() - 1];
    out.line(format_args!("{} = {}", join(busiest(last), " × "), monkey_business(last)));
    Ok(())
}
