//! The classic mistakes.

use common::prelude::*;

use crate::{Cargo, Stack};

const ONE_DIGIT: &str = "only the first digit of a number of crates is read";
const UPSIDE_DOWN: &str = "the stacks start upside down";
const TRIMMED: &str = "the input is trimmed, so that the top row of crates slides to the left";

pub(crate) fn all() -> Vec<Mistake<Cargo>> {
    vec![
        Mistake::in_one(ONE_DIGIT, |cargo| with_first_digits(cargo.clone()).part_one()),
        Mistake::in_one(UPSIDE_DOWN, |cargo| upside_down(cargo.clone()).part_one()),
        Mistake::in_one(TRIMMED, |cargo| trimmed(cargo.clone()).part_one()),
        Mistake::in_one("the crates at the bottom are read, and not those on top", |cargo| {
            let stacks = cargo.rearranged(Part::One)?;
            let bottoms = stacks.iter().filter_map(|stack| stack.first().copied().map(char::from));
            Ok(bottoms.collect::<String>().into())
        }),
        Mistake::in_two(ONE_DIGIT, |cargo| with_first_digits(cargo.clone()).part_two()),
        Mistake::in_two(UPSIDE_DOWN, |cargo| upside_down(cargo.clone()).part_two()),
        Mistake::in_two("the stacks start as part one left them", |cargo| {
            Cargo { stacks: cargo.rearranged(Part::One)?, moves: cargo.moves.clone() }.part_two()
        }),
    ]
}

fn with_first_digits(mut cargo: Cargo) -> Cargo {
    for step in &mut cargo.moves {
        step.count /= 10_usize.pow(step.count.checked_ilog10().unwrap_or(0));
    }
    cargo
}

fn upside_down(mut cargo: Cargo) -> Cargo {
    cargo.stacks.iter_mut().for_each(|stack| stack.reverse());
    cargo
}

fn trimmed(mut cargo: Cargo) -> Cargo {
    let stacks = &mut cargo.stacks;
    let height = stacks.iter().map(Stack::len).max().unwrap_or(0);
    let tallest: Vec<_> = (0..stacks.len()).filter(|&it| stacks[it].len() == height).collect();
    for &stack in &tallest {
        let top = stacks[stack].pop();
        stacks[stack - tallest[0]].extend(top);
    }
    cargo
}
