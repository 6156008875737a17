//! Inputs like the official ones, and what those promise.

use std::fmt;

use common::prelude::*;
use common::shrink;
use common::text::{counted, unlines};

use crate::{ALPHABET, Operation, Scrambler};

impl Generate for Scrambler {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        unlines((0..scale.count(100, 4)).map(|_| operation(rng)))
    }

    fn promises(&self) -> Result<()> {
        let names_one_twice = |operation: &Operation| match *operation {
            Operation::SwapPositions(x, y) | Operation::Reverse(x, y) | Operation::Move(x, y) => {
                x == y
            }
            Operation::SwapLetters(x, y) => x == y,
            _ => false,
        };
        ensure!(
            !self.operations.iter().any(names_one_twice),
            "no operation names the same position or letter twice"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input)
    }
}

fn operation(rng: &mut Rng) -> Operation {
    let x = rng.below(8);
    let y = (x + rng.range(1..=7)) % 8;
    match rng.below(12) {
        0 | 1 => Operation::SwapPositions(x, y),
        2 | 3 => Operation::SwapLetters(ALPHABET[x], ALPHABET[y]),
        4 => Operation::RotateLeft(x),
        5 => Operation::RotateRight(x),
        6 | 7 => Operation::RotateByLetter(ALPHABET[x]),
        8 | 9 => Operation::Reverse(x.min(y), x.max(y)),
        _ => Operation::Move(x, y),
    }
}

/// The operation's line in an input.
impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SwapPositions(x, y) => write!(f, "swap position {x} with position {y}"),
            Self::SwapLetters(x, y) => {
                write!(f, "swap letter {} with letter {}", char::from(x), char::from(y))
            }
            Self::RotateLeft(steps) => write!(f, "rotate left {}", counted(steps, "step")),
            Self::RotateRight(steps) => write!(f, "rotate right {}", counted(steps, "step")),
            Self::RotateByLetter(x) => {
                write!(f, "rotate based on position of letter {}", char::from(x))
            }
            Self::Reverse(first, last) => write!(f, "reverse positions {first} through {last}"),
            Self::Move(from, to) => write!(f, "move position {from} to position {to}"),
        }
    }
}
