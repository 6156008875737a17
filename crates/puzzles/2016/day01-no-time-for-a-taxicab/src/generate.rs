//! Inputs like the official ones, and what those promise.

use std::fmt;

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::join;

use crate::{Instruction, START, Turn, Walk};

impl Generate for Walk {
    /// A zigzag that never meets itself, then a loop of four long legs, and then random turns.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(140..=170), 5);
        let mut instructions: Vec<_> = (0..rng.below(3)).map(|_| short(rng)).collect();
        loop {
            let aside = short(rng);
            let onward = Instruction { turn: opposite(aside.turn), ..short(rng) };
            instructions.extend([aside, onward]);
            if instructions.len() > count / 3 {
                break;
            }
        }

        // The last leg of the zigzag is the first of the loop, and the fourth crosses it.
        let (long, middling) = if count < 40 { (7..=13, 1..=5) } else { (185..=194, 45..=79) };
        let last = instructions.len() - 1;
        instructions[last].blocks = rng.range(long.clone());
        let turn = short(rng).turn;
        for range in [middling.clone(), middling, long] {
            instructions.push(Instruction { turn, blocks: rng.range(range) });
        }

        // A later leg may happen to end on the crossing.
        let fixed = instructions.len();
        let mut walk = Self { instructions };
        loop {
            walk.instructions.extend((fixed..count).map(|_| short(rng)));
            if walk.promises().is_ok() {
                return write(&walk.instructions);
            }
            walk.instructions.truncate(fixed);
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.instructions.iter().all(|it| (1..=999).contains(&it.blocks)),
            "each instruction walks 1 to 999 blocks"
        );
        let crossing = self.first_revisited().context("the path crosses itself")?;
        ensure!(
            crossing != START && self.legs().all(|leg| leg.end() != crossing),
            "the first crossing is neither the start nor the end of a leg"
        );
        Ok(())
    }

    /// Fewer instructions, and then shorter legs.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(self.instructions.iter().copied()).map(|kept| write(&kept));
        fewer.chain(numbers(input, 1))
    }
}

fn short(rng: &mut Rng) -> Instruction {
    Instruction { turn: *rng.pick(&[Turn::Left, Turn::Right]), blocks: rng.range(1..=5) }
}

fn opposite(turn: Turn) -> Turn {
    match turn {
        Turn::Left => Turn::Right,
        Turn::Right => Turn::Left,
    }
}

fn write(instructions: &[Instruction]) -> String {
    join(instructions, ", ") + "\n"
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.turn {
            Turn::Left => write!(f, "L{}", self.blocks),
            Turn::Right => write!(f, "R{}", self.blocks),
        }
    }
}
