//! One hash at a time, written out in hexadecimal.

use common::prelude::*;

use crate::{LENGTH, ZEROS};

/// The password.
pub fn solve(id: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let prefix = "0".repeat(settings.get(ZEROS)?);
    let mut budget = Budget::for_plain(40_000_000);
    let mut password = ['_'; LENGTH];
    let mut number = 0_u32;
    while let Some(first_gap) = password.iter().position(|&character| character == '_') {
        budget.spend(1)?;
        let hash = md5::hex(&format!("{id}{number}"));
        number += 1;
        let Some(rest) = hash.strip_prefix(&prefix) else { continue };
        let digits: Vec<char> = rest.chars().collect();
        match part {
            Part::One => password[first_gap] = digits[0],
            Part::Two => {
                let position = usize::from_str_radix(&rest[..1], 16)?;
                if position < LENGTH && password[position] == '_' {
                    password[position] = digits[1];
                }
            }
        }
    }
    Ok(String::from_iter(password).into())
}
