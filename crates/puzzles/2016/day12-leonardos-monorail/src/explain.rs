//! The working: the first steps, and the registers at the end.

use assembunny::Machine;
use common::prelude::*;

use crate::{Monorail, STARTS, budget};

const STEPS_SHOWN: usize = 20;

impl Explain for Monorail {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| trace(Machine::new(&self.program, STARTS[part.index()]), out));
        }
    }
}

fn trace(mut machine: Machine<'_>, out: &mut Explanation) -> Result<()> {
    let mut budget = budget();
    let mut rows = Vec::new();
    while let Some(instruction) = machine.instruction() {
        budget.spend(1)?;
        let line = machine.address() + 1;
        let skipped = machine.advance()?;
        if rows.len() < STEPS_SHOWN {
            let what = skipped.map_or(instruction.to_string(), |it| it.to_string());
            let [a, b, c, d] = machine.registers().map(|value| value.to_string());
            rows.push([line.to_string(), what, a, b, c, d]);
        }
    }
    out.line("The first steps, with the registers after each. A whole loop counts as one step:");
    out.table(["line", "step", "a", "b", "c", "d"], rows, STEPS_SHOWN);
    let [a, b, c, d] = machine.registers();
    out.line(format_args!("At the end: a={a} b={b} c={c} d={d}"));
    Ok(())
}
