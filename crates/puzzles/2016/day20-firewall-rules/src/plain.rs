//! Counting upwards, with a jump over each range that is in the way.

use common::prelude::*;

use crate::Firewall;

/// The lowest allowed address, or how many there are.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let firewall = Firewall::parse_with(input, settings)?;
    let mut budget = Budget::for_plain(500_000_000);
    let mut allowed = next_allowed(&firewall, 0, &mut budget)?;
    if part == Part::One {
        return Ok(allowed.context("every address is blocked")?.into());
    }
    let mut count = 0_u64;
    while let Some(address) = allowed {
        count += 1;
        allowed = next_allowed(&firewall, address + 1, &mut budget)?;
    }
    Ok(count.into())
}

/// The first allowed address from this one on, if there is any.
fn next_allowed(firewall: &Firewall, mut address: i64, budget: &mut Budget) -> Result<Option<i64>> {
    while address <= firewall.top {
        budget.spend(firewall.ranges.len())?;
        match firewall.ranges.iter().find(|range| range.contains(address)) {
            Some(range) => address = range.last + 1,
            None => return Ok(Some(address)),
        }
    }
    Ok(None)
}
