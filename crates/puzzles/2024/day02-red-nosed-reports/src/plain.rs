//! Every report checked whole, and again without each of its levels.

use common::parse::integers;
use common::prelude::*;

/// Counts the reports that are safe, or for part two can be made so.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(2_000_000_000);
    let mut safe = 0_usize;
    for line in input.lines() {
        let levels: Vec<i64> = integers(line)?;
        budget.spend(levels.len().saturating_mul(levels.len()))?;
        let without = |index| [&levels[..index], &levels[index + 1..]].concat();
        let can_be_mended = || (0..levels.len()).any(|index| is_safe(&without(index)));
        if is_safe(&levels) || (part == Part::Two && can_be_mended()) {
            safe += 1;
        }
    }
    Ok(safe.into())
}

fn is_safe(levels: &[i64]) -> bool {
    let steps = || levels.array_windows().map(|[from, to]| to.saturating_sub(*from));
    steps().all(|step| matches!(step, 1..=3)) || steps().all(|step| matches!(step, -3..=-1))
}
