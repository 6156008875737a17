//! Unscrambling by brute force: every order of the letters is scrambled, until one fits.

use common::prelude::*;

use crate::{Scrambler, text};

/// The scrambled password, or the unscrambled one.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let scrambler = Scrambler::parse_with(input, settings)?;
    if part == Part::One {
        return scrambler.part_one();
    }
    let target = scrambler.scrambled()?;
    let mut budget = Budget::for_plain(50_000_000);
    let mut password = scrambler.password.to_vec();
    while scrambler.scramble(&password) != target {
        budget.spend(scrambler.operations.len())?;
        next_permutation(&mut password).context("no password is scrambled into that one")?;
    }
    Ok(text(&password).into())
}

/// Puts the letters in the order that comes next in a dictionary, unless this is the last.
fn next_permutation(letters: &mut [u8]) -> Option<()> {
    let rise = letters.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let higher = letters.iter().rposition(|&letter| letter > letters[rise])?;
    letters.swap(rise, higher);
    letters[rise + 1..].reverse();
    Some(())
}
