//! The working: each toggle, with the registers at that moment.

use assembunny::{Instruction, Machine, Register};
use common::prelude::*;

use crate::{Safe, budget};

const TOGGLES_SHOWN: usize = 20;

impl Explain for Safe {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| toggles(self.start(part), out));
        }
    }
}

fn toggles(mut machine: Machine<'_>, out: &mut Explanation) -> Result<()> {
    out.line(format_args!("Register a starts at {}.", machine[Register::A]));
    let mut budget = budget();
    let mut rows = Vec::new();
    let mut count = 0;
    while let Some(instruction) = machine.instruction() {
        budget.spend(1)?;
        if let Instruction::Tgl(offset) = instruction {
            count += 1;
            if count <= TOGGLES_SHOWN {
                rows.push(row(&machine, machine.value(offset)));
            }
        }
        machine.advance()?;
    }
    if count > 0 {
        let which = if count > TOGGLES_SHOWN { "The first toggles" } else { "The toggles" };
        out.line(format_args!("{which}, with the registers at that moment:"));
        out.table(["line", "a", "b", "c", "d", "effect"], rows, TOGGLES_SHOWN);
    }
    let [a, b, c, d] = machine.registers();
    out.line(format_args!("At the end: a={a} b={b} c={c} d={d}"));
    Ok(())
}

fn row(machine: &Machine<'_>, offset: i64) -> [String; 6] {
    let effect =
        machine.target(offset).map_or("none: it is outside the program".into(), |target| {
            let old = machine.program()[target];
            format!("line {} turns from `{old}` into `{}`", target + 1, old.toggled())
        });
    let [a, b, c, d] = machine.registers().map(|value| value.to_string());
    [(machine.address() + 1).to_string(), a, b, c, d, effect]
}
