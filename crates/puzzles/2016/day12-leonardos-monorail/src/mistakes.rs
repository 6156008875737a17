//! The classic mistakes.

use assembunny::Instruction::Jnz;
use assembunny::Value::Number;
use common::prelude::*;

use crate::Monorail;

pub(crate) fn all() -> Vec<Mistake<Monorail>> {
    vec![
        Mistake::in_one("the 1 in `jnz 1 5` is read as a register, which holds 0", |monorail| {
            let never_on_a_number = |&instruction| match instruction {
                Jnz(Number(_), offset) => Jnz(Number(0), offset),
                other => other,
            };
            let program = monorail.program.iter().map(never_on_a_number).collect();
            Monorail { program }.part_one()
        }),
        Mistake::in_two("register c still starts at 0", Monorail::part_one),
    ]
}
