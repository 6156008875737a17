//! The classic mistakes.

use common::prelude::*;

use crate::plain::{count_up, has_straight, has_two_pairs, is_legible};
use crate::{Expired, Password, spelled};

pub(crate) fn all() -> Vec<Mistake<Expired>> {
    vec![
        Mistake::in_one("the two pairs may overlap, so that `aaa` is enough", |old| {
            answer(old.0, Part::One, with_overlap)
        }),
        Mistake::in_one("one pair is enough", |old| {
            answer(old.0, Part::One, |it| has_straight(it) && pairs(it) >= 1 && is_legible(it))
        }),
        Mistake::in_one("the search for pairs stops before the last letter", |old| {
            answer(old.0, Part::One, |it| {
                has_straight(it) && has_two_pairs(&it[..7]) && is_legible(it)
            })
        }),
        Mistake::in_two("a straight may go on from `z` to `a`", |old| {
            answer(old.0, Part::Two, with_wrapping)
        }),
        Mistake::in_two("the password is tested before it is first increased", Expired::part_one),
    ]
}

fn answer(old: Password, part: Part, passes: fn(&[u8]) -> bool) -> Result<Answer> {
    Ok(spelled(&count_up(old, part, passes)?).into())
}

/// How many letters are the same as the one before them.
fn pairs(password: &[u8]) -> usize {
    password.array_windows().filter(|[a, b]| a == b).count()
}

fn with_overlap(password: &[u8]) -> bool {
    has_straight(password) && pairs(password) >= 2 && is_legible(password)
}

fn with_wrapping(password: &[u8]) -> bool {
    let wraps = || password.array_windows().any(|three| three == b"yza" || three == b"zab");
    pairs(password) >= 2
        && (has_straight(password) || wraps())
        && has_two_pairs(password)
        && is_legible(password)
}
