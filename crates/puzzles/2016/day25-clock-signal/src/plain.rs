//! Every instruction is run, for one start after another.

use assembunny::{Instruction, Machine};
use common::prelude::*;

use crate::Antenna;

/// The lowest start that gives a clock signal.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    if part == Part::Two {
        return Ok(Answer::NoSuchPart);
    }
    let program = Antenna::parse(input)?.program;
    let mut budget = Budget::for_plain(50_000_000);
    let mut start = 1;
    while !is_clock(Machine::new(&program, [start, 0, 0, 0]), &mut budget)? {
        start += 1;
    }
    Ok(start.into())
}

fn is_clock(mut machine: Machine<'_>, budget: &mut Budget) -> Result<bool> {
    let mut states = Vec::new();
    let mut due = 0;
    while let Some(instruction) = machine.instruction() {
        budget.spend(1)?;
        if let Instruction::Out(value) = instruction {
            if machine.value(value) != due {
                return Ok(false);
            }
            budget.spend(states.len())?;
            let state = (machine.address(), machine.registers(), due);
            if states.contains(&state) {
                return Ok(true);
            }
            states.push(state);
            due = 1 - due;
        }
        machine.step()?;
    }
    Ok(false)
}
