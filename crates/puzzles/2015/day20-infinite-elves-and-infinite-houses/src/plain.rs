//! A sieve: each elf walks down the street and leaves its presents.

use common::parse::integer_array;
use common::prelude::*;

/// The first house that has enough, after all the elves have been by.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let [target] = integer_array::<u64, 1>(input)?;
    let (gift, stops) = match part {
        Part::One => (10, usize::MAX),
        Part::Two => (11, 50),
    };
    // This house gets enough from the elf with its own number, so the street can end there.
    let last = usize::try_from(target.div_ceil(gift)).unwrap_or(usize::MAX);
    // A house has about 16 visitors.
    Budget::for_plain(200_000_000).spend(last.saturating_mul(16))?;

    let mut presents = vec![0; last + 1];
    for elf in 1..=last {
        for house in (elf..=last).step_by(elf).take(stops) {
            presents[house] += gift * elf as u64;
        }
    }
    Ok(presents.iter().position(|&count| count >= target).context("no house gets enough")?.into())
}
