//! The classic mistakes.

use common::prelude::*;

use crate::Operation::{
    self, Move, Reverse, RotateByLetter, RotateLeft, RotateRight, SwapPositions,
};
use crate::{Scrambler, index_of, steps_for, text};

/// What a program does for an operation, given the letters as they stand.
type Reading = fn(Operation, &[u8]) -> Operation;

pub(crate) fn all() -> Vec<Mistake<Scrambler>> {
    vec![
        Mistake::in_one("the rotation by a letter never takes its extra step", |scrambler| {
            Ok(forwards(scrambler, |operation, letters| match operation {
                RotateByLetter(x) => RotateRight(index_of(x, letters) + 1),
                other => other,
            }))
        }),
        Mistake::in_one(
            "the rotation by a letter takes its extra step from index 5, not 4",
            |scrambler| {
                Ok(forwards(scrambler, |operation, letters| match operation {
                    RotateByLetter(x) if index_of(x, letters) == 4 => RotateRight(5),
                    other => other,
                }))
            },
        ),
        Mistake::in_one("left and right are swapped in the rotations by a number", |scrambler| {
            Ok(forwards(scrambler, |operation, letters| match operation {
                RotateLeft(_) | RotateRight(_) => operation.inverse(letters),
                other => other,
            }))
        }),
        Mistake::in_one("a reversal leaves out its last position", |scrambler| {
            Ok(forwards(scrambler, |operation, _| match operation {
                Reverse(first, last) if first < last => Reverse(first, last - 1),
                other => other,
            }))
        }),
        Mistake::in_one("a move swaps the two letters", |scrambler| {
            Ok(forwards(scrambler, |operation, _| match operation {
                Move(from, to) => SwapPositions(from, to),
                other => other,
            }))
        }),
        Mistake::in_two("the password is scrambled once more, and not unscrambled", |scrambler| {
            Ok(text(&scrambler.scramble(scrambler.scrambled()?)).into())
        }),
        Mistake::in_two("the operations are undone from the first to the last", |scrambler| {
            let mut reversed = scrambler.clone();
            reversed.operations.reverse();
            reversed.part_two()
        }),
        Mistake::in_two("the list is run backwards, but no operation is inverted", |scrambler| {
            backwards(scrambler, |operation, _| operation)
        }),
        Mistake::in_two("a move is done again, and not undone", |scrambler| {
            backwards(scrambler, |operation, letters| match operation {
                Move(..) => operation,
                other => other.inverse(letters),
            })
        }),
        Mistake::in_two(
            "the rotation by a letter is undone by where the letter is now, and not where it was",
            |scrambler| {
                backwards(scrambler, |operation, letters| match operation {
                    RotateByLetter(x) => {
                        RotateLeft(steps_for(index_of(x, letters)) % letters.len())
                    }
                    other => other.inverse(letters),
                })
            },
        ),
    ]
}

fn forwards(scrambler: &Scrambler, reading: Reading) -> Answer {
    let mut letters = scrambler.password.to_vec();
    for &operation in &scrambler.operations {
        reading(operation, &letters).apply(&mut letters);
    }
    text(&letters).into()
}

fn backwards(scrambler: &Scrambler, reading: Reading) -> Result<Answer> {
    let mut letters = scrambler.scrambled()?.to_vec();
    for &operation in scrambler.operations.iter().rev() {
        reading(operation, &letters).apply(&mut letters);
    }
    Ok(text(&letters).into())
}
