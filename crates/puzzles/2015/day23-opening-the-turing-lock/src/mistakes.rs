//! The classic mistakes.

use common::prelude::*;

use crate::{A, Computer, Instruction, Registers, execute};

const ODD: &str = "`jio` jumps on every odd number, and not just on 1";
const WRONG_REGISTER: &str = "register a is read at the end, as in the example, and not b";

pub(crate) fn all() -> Vec<Mistake<Computer>> {
    vec![
        Mistake::in_one(ODD, |it| Ok(it.run(Part::One, jump_if_odd)?[it.result].into())),
        Mistake::in_two(ODD, |it| Ok(it.run(Part::Two, jump_if_odd)?[it.result].into())),
        Mistake::in_one(WRONG_REGISTER, |it| Ok(it.run(Part::One, execute)?[A].into())),
        Mistake::in_two("register b keeps its count from part one", |it| {
            let [one, two] = Part::BOTH.map(|part| it.run(part, execute));
            Ok((u128::from(one?[it.result]) + u128::from(two?[it.result])).into())
        }),
    ]
}

fn jump_if_odd(instruction: Instruction, registers: &mut Registers) -> Result<i32> {
    match instruction {
        Instruction::JumpIfOne(r, offset) if registers[r] % 2 == 1 => Ok(offset),
        other => execute(other, registers),
    }
}
