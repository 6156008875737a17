//! A count of the stones with each number, made anew at every blink.

use std::collections::HashMap;

use common::parse::integers;
use common::prelude::*;

/// Counts the stones after 25 blinks, or 75.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut counts = HashMap::<u128, u128>::new();
    for number in integers(input)? {
        *counts.entry(number).or_default() += 1;
    }
    for _ in 0..if part == Part::One { 25 } else { 75 } {
        budget.spend(counts.len())?;
        for (number, count) in std::mem::take(&mut counts) {
            let mut add = |number| *counts.entry(number).or_default() += count;
            let digits = number.to_string();
            if number == 0 {
                add(1);
            } else if digits.len().is_multiple_of(2) {
                let (left, right) = digits.split_at(digits.len() / 2);
                add(left.parse()?);
                add(right.parse()?);
            } else {
                add(number * 2024);
            }
        }
    }
    Ok(counts.values().sum::<u128>().into())
}
