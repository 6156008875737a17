//! The classic mistakes.

use common::prelude::*;

use crate::{Door, LENGTH, spell};

const NEWLINE: &str = "the newline at the end of the file is hashed as part of the ID";

pub(crate) fn all() -> Vec<Mistake<Door>> {
    vec![
        Mistake::in_one(NEWLINE, |door| with_newline(door).part_one()),
        Mistake::in_one("the seventh digit is taken, since the sixth has the index 5", |door| {
            let clues = door.clues()?;
            let digit = |index: usize| Some(clues[index].hash.digit(door.zeros + 1));
            Ok(spell(std::array::from_fn(digit)).into())
        }),
        Mistake::in_two(NEWLINE, |door| with_newline(door).part_two()),
        Mistake::in_two("a later hash overwrites a position that is already filled", |door| {
            let last_first: Vec<_> = door.clues()?.iter().rev().copied().collect();
            Ok(spell(door.by_position(&last_first)).into())
        }),
        Mistake::in_two("the characters are joined in the order in which they are found", |door| {
            let clues = door.clues()?;
            let password = door.by_position(clues);
            let mut positions: [usize; LENGTH] = std::array::from_fn(|position| position);
            positions.sort_by_key(|&position| {
                clues.iter().position(|clue| usize::from(clue.hash.digit(door.zeros)) == position)
            });
            Ok(spell(positions.map(|position| password[position])).into())
        }),
    ]
}

fn with_newline(door: &Door) -> Door {
    Door { id: format!("{}\n", door.id), zeros: door.zeros, clues: Shared::default() }
}
