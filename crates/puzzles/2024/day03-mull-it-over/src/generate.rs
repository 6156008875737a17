//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{lines, numbers, sublists};
use common::text::unlines;

use crate::{Instruction, Memory};

const JUNK: &[u8] = b"!#$%&'()*+,-/:;<>?@[]^{}~ ";
const WORDS: [&str; 8] = ["from", "how", "select", "what", "when", "where", "who", "why"];

impl Generate for Memory {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let (count, length) = (scale.side(6, 2), scale.side(118, 2));
        unlines((0..count).map(|number| {
            let mut line = String::new();
            for step in 0..length {
                (0..rng.below(13)).for_each(|_| line.push_str(&junk(rng)));
                if rng.percent(10) {
                    line.push_str(rng.pick::<&str>(&["do()", "don't()"]));
                } else if number == 0 && step + 1 == length {
                    // The first line ends switched off, which catches a fresh start on each line.
                    line.push_str("don't()");
                }
                line.push_str(&call(rng, "mul"));
            }
            line.trim_start().to_owned()
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.instructions.iter().any(|it| it.product() > 0), "there is a multiplication");
        let is_zero = |it: &Instruction| matches!(it, Instruction::Mul(..)) && it.product() == 0;
        ensure!(!self.instructions.iter().any(is_zero), "no number is 0");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let pieces = sublists(input.split_inclusive(')'));
        let characters = sublists(input.split_inclusive(|_| true));
        let shorter = pieces.chain(characters).map(|kept| format!("{}\n", kept.concat().trim()));
        lines(input).chain(shorter).chain(numbers(input, 2))
    }
}

fn call(rng: &mut Rng, name: &str) -> String {
    format!("{name}({},{})", rng.range(1..=999), rng.range(1..=999))
}

/// A stray character, a call of something else, or a multiplication that is cut short.
fn junk(rng: &mut Rng) -> String {
    let word = *rng.pick(&WORDS);
    match rng.below(100) {
        0 => call(rng, word),
        1 => {
            let whole = call(rng, "mul");
            let wrong = char::from(*rng.pick(b"!#$%&*:>?@[] "));
            format!("{}{wrong}", &whole[..rng.range(3..=whole.len() - 1)])
        }
        2..24 => format!("{word}()"),
        _ => char::from(*rng.pick(JUNK)).into(),
    }
}
