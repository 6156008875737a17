//! The classic mistakes.

use common::Rows;
use common::prelude::*;

use crate::explain::undone;
use crate::{Calibration, budget};

const FROM_ZERO: &str = "the value starts at 0, so that multiplying wipes out the first numbers";
const LEFT_OVER: &str = "an equation counts as soon as it hits its target, with numbers left over";
const BY_TARGET: &str =
    "the equations are in a map by target, so that a repeated target loses a line";
const EVERY_WAY: &str = "a target is added once for every way to reach it";

pub(crate) fn all() -> Vec<Mistake<Calibration>> {
    vec![
        Mistake::in_one(FROM_ZERO, |it| from_zero(it, Part::One)),
        Mistake::in_one(LEFT_OVER, |it| left_over(it, Part::One)),
        Mistake::in_one(BY_TARGET, |it| last_of_each_target(it).part_one()),
        Mistake::in_one(EVERY_WAY, |it| every_way(it, Part::One)),
        Mistake::in_one("`*` is worked before `+`, as in ordinary arithmetic", |it| {
            total(it, |target, numbers, budget| Ok(by_precedence(target, numbers, budget)?.into()))
        }),
        Mistake::in_two(FROM_ZERO, |it| from_zero(it, Part::Two)),
        Mistake::in_two(LEFT_OVER, |it| left_over(it, Part::Two)),
        Mistake::in_two(BY_TARGET, |it| last_of_each_target(it).part_two()),
        Mistake::in_two(EVERY_WAY, |it| every_way(it, Part::Two)),
    ]
}

/// Adds each target as many times as `times` says.
fn total(
    calibration: &Calibration,
    times: impl Fn(u64, &[u64], &mut Budget) -> Result<u32>,
) -> Result<Answer> {
    let mut budget = budget();
    let mut total = 0;
    for (target, numbers) in calibration.equations() {
        total += u128::from(target) * u128::from(times(target, numbers, &mut budget)?);
    }
    Ok(total.into())
}

/// How many choices of operators give the target. The budget keeps that within 32 bits.
fn ways(target: u64, numbers: &[u64], part: Part, budget: &mut Budget) -> Result<u32> {
    budget.spend(1)?;
    match *numbers {
        [ref earlier @ .., last] if !earlier.is_empty() => {
            let values = undone(target, last, part);
            values.map(|(_, value)| ways(value, earlier, part, budget)).sum()
        }
        _ => Ok((numbers == [target]).into()),
    }
}

fn every_way(calibration: &Calibration, part: Part) -> Result<Answer> {
    total(calibration, |target, numbers, budget| ways(target, numbers, part, budget))
}

fn from_zero(calibration: &Calibration, part: Part) -> Result<Answer> {
    total(calibration, |target, numbers, budget| {
        let tails = (0..numbers.len()).map(|at| ways(target, &numbers[at..], part, budget));
        Ok(tails.sum::<Result<u32>>()?.min(1))
    })
}

fn left_over(calibration: &Calibration, part: Part) -> Result<Answer> {
    total(calibration, |target, numbers, budget| {
        let heads = (0..numbers.len()).map(|at| ways(target, &numbers[..=at], part, budget));
        Ok(heads.sum::<Result<u32>>()?.min(1))
    })
}

fn last_of_each_target(calibration: &Calibration) -> Calibration {
    let by_target: FastMap<_, _> = calibration.equations().collect();
    let mut numbers = Rows::default();
    for row in by_target.values() {
        row.iter().for_each(|&number| numbers.push(number));
        numbers.end_row();
    }
    Calibration { targets: by_target.into_keys().collect(), numbers, verdicts: Default::default() }
}

/// Whether the numbers can be cut into runs whose products add up to the target.
fn by_precedence(target: u64, numbers: &[u64], budget: &mut Budget) -> Result<bool> {
    budget.spend(numbers.len())?;
    let mut product = 1_u64;
    for (index, &number) in numbers.iter().enumerate() {
        product = product.saturating_mul(number);
        if product <= target && by_precedence(target - product, &numbers[index + 1..], budget)? {
            return Ok(true);
        }
    }
    Ok(numbers.is_empty() && target == 0)
}
