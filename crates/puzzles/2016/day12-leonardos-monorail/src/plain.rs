//! Every instruction is run.

use assembunny::{Machine, Register};
use common::prelude::*;

use crate::{Monorail, STARTS};

/// What `a` holds at the end.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let program = Monorail::parse(input)?.program;
    let mut budget = Budget::for_plain(100_000_000);
    let mut machine = Machine::new(&program, STARTS[part.index()]);
    while machine.instruction().is_some() {
        budget.spend(1)?;
        machine.step()?;
    }
    Ok(machine[Register::A].into())
}
