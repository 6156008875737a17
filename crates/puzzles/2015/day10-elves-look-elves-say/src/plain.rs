//! Every string written out in full.

use common::prelude::*;

use crate::{STEPS, STEPS_TWO};

/// The length of the last string.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let steps: usize = settings.get(if part == Part::One { STEPS } else { STEPS_TWO })?;
    let mut budget = Budget::for_plain(100_000_000);
    let mut digits = input.as_bytes().to_vec();
    for _ in 0..steps {
        budget.spend(digits.len())?;
        digits = say(&digits);
    }
    Ok(digits.len().into())
}

fn say(digits: &[u8]) -> Vec<u8> {
    let mut said = Vec::new();
    let mut count = 0_usize;
    for (index, digit) in digits.iter().enumerate() {
        count += 1;
        let ends_a_run = digits.get(index + 1) != Some(digit);
        if ends_a_run {
            said.extend(count.to_string().bytes());
            said.push(*digit);
            count = 0;
        }
    }
    said
}
