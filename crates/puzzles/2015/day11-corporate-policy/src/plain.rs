//! Counting up one password at a time.

use common::prelude::*;

use crate::{Expired, FORBIDDEN, LENGTH, Password, spelled};

/// The first or the second valid password after the old one.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Expired(old) = Expired::parse(input)?;
    Ok(spelled(&count_up(old, part, is_valid)?).into())
}

/// Counts up until one password has passed the test, or two for part two.
pub(crate) fn count_up(
    mut password: Password,
    part: Part,
    passes: fn(&[u8]) -> bool,
) -> Result<Password> {
    let mut budget = Budget::for_plain(1_000_000_000);
    let mut found = 0;
    while found < part.number() {
        // Each of the three rules reads the password.
        budget.spend(3 * LENGTH)?;
        increment(&mut password)?;
        if passes(&password) {
            found += 1;
        }
    }
    Ok(password)
}

fn increment(password: &mut Password) -> Result<()> {
    for letter in password.iter_mut().rev() {
        if *letter < b'z' {
            *letter += 1;
            return Ok(());
        }
        *letter = b'a';
    }
    bail!("no password comes after zzzzzzzz")
}

fn is_valid(password: &[u8]) -> bool {
    has_straight(password) && has_two_pairs(password) && is_legible(password)
}

pub(crate) fn has_straight(password: &[u8]) -> bool {
    (2..password.len())
        .any(|at| password[at - 2] + 2 == password[at] && password[at - 1] + 1 == password[at])
}

/// Pairs of different letters cannot overlap.
pub(crate) fn has_two_pairs(password: &[u8]) -> bool {
    let doubled: FastSet<_> = password.array_windows().filter(|[a, b]| a == b).collect();
    doubled.len() >= 2
}

pub(crate) fn is_legible(password: &[u8]) -> bool {
    !FORBIDDEN.iter().any(|letter| password.contains(letter))
}
