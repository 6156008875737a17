//! Every instruction is run. That is too slow for part two of an official input.

use assembunny::Register;
use common::prelude::*;

use crate::Safe;

/// What `a` holds at the end.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let safe = Safe::parse_with(input, settings)?;
    let mut budget = Budget::for_plain(100_000_000);
    let mut machine = safe.start(part);
    while machine.instruction().is_some() {
        budget.spend(1)?;
        machine.step()?;
    }
    Ok(machine[Register::A].into())
}
