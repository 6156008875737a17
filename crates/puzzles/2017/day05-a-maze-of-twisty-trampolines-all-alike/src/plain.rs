//! One jump at a time.

use common::prelude::*;

use crate::MAX_JUMPS;

/// The number of jumps that it takes to leave the list.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut offsets: Vec<i64> =
        input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let mut budget = Budget::for_plain(MAX_JUMPS);
    let mut position = 0;
    let mut jumps = 0_u32;
    while (0..offsets.len() as i64).contains(&position) {
        budget.spend(1)?;
        let offset = &mut offsets[position as usize];
        position += *offset;
        *offset += if part == Part::Two && *offset >= 3 { -1 } else { 1 };
        jumps += 1;
    }
    Ok(jumps.into())
}
