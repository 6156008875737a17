//! The classic mistakes.

use common::prelude::*;

use crate::{CYCLES, Instruction, Program};

pub(crate) fn all() -> Vec<Mistake<Program>> {
    vec![
        Mistake::in_one("X is read after a cycle, and not during it", |program| {
            Ok(strengths(program.trace().into_iter().skip(1)))
        }),
        Mistake::in_one("X is read one cycle too early", |program| {
            Ok(strengths([1].into_iter().chain(program.trace())))
        }),
        Mistake::in_one("an addx changes X before its two cycles, and not after them", |program| {
            Ok(strengths(retimed(program, |_, new| vec![new, new])))
        }),
        Mistake::in_one("an addx changes X after the first of its two cycles", |program| {
            Ok(strengths(retimed(program, |old, new| vec![old, new])))
        }),
        Mistake::in_one("a cycle is missed when it is the first of an addx's two", |program| {
            Ok(strengths(retimed(program, |old, _| vec![0, old])))
        }),
        Mistake::in_one("X starts at 0, and not at 1", |program| {
            Ok(strengths(program.trace().into_iter().map(|x| x - 1)))
        }),
        Mistake::in_one(
            "the values of X are added without being multiplied by the cycle",
            |program| Ok(program.samples().map(|(_, x)| x).sum::<i64>().into()),
        ),
        Mistake::in_one("cycles 40, 80, 120 and so on are used", |program| {
            let samples = (1..).zip(program.trace()).skip(39).step_by(40);
            Ok(samples.map(|(cycle, x)| cycle * x).sum::<i64>().into())
        }),
        Mistake::in_one("every 20th cycle is used, and not every 40th from the 20th", |program| {
            let samples = (1..).zip(program.trace()).skip(19).step_by(20);
            Ok(samples.map(|(cycle, x)| cycle * x).sum::<i64>().into())
        }),
        Mistake::in_one("cycle 220 is left out", |program| {
            Ok(strengths(program.trace().into_iter().take(219)))
        }),
    ]
}

/// Part one's answer, from what `X` is taken to be in each cycle.
fn strengths(trace: impl IntoIterator<Item = i64>) -> Answer {
    (1..=220).zip(trace).skip(19).step_by(40).map(|(cycle, x)| cycle * x).sum::<i64>().into()
}

/// The trace, when `addx` gives the values during its cycles from the old `X` and the new.
fn retimed(program: &Program, addx: fn(i64, i64) -> Vec<i64>) -> Vec<i64> {
    let mut x = 1;
    let mut trace = Vec::new();
    for &instruction in program.0.iter().take(CYCLES) {
        match instruction {
            Instruction::Noop => trace.push(x),
            Instruction::AddX(change) => {
                trace.extend(addx(x, x + i64::from(change)));
                x += i64::from(change);
            }
        }
    }
    trace
}
