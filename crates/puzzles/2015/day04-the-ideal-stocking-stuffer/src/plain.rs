//! One hash at a time, written out in hexadecimal.

use common::prelude::*;

use crate::ZEROS;

/// The lowest number whose hash starts with the zeros.
pub fn solve(key: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let zeros: usize = settings.get(ZEROS)?;
    let prefix = match part {
        Part::One => "0".repeat(zeros),
        Part::Two => "0".repeat(zeros + 1),
    };
    let mut budget = Budget::for_plain(30_000_000);
    let mut number = 1_u32;
    while !md5::hex(&format!("{key}{number}")).starts_with(&prefix) {
        budget.spend(1)?;
        number += 1;
    }
    Ok(number.into())
}
