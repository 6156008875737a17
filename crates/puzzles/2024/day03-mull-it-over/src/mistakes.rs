//! The classic mistakes.

use common::prelude::*;

use crate::{Instruction, Memory, enabled_sum, factor, scan};

const LAST_LINE: &str = "the total starts again on each line, so that only the last line counts";

pub(crate) fn all() -> Vec<Mistake<Memory>> {
    vec![
        Mistake::in_one("only the first line is read", |memory| {
            Ok(sum(&scan(memory.text.lines().next().unwrap_or_default())).into())
        }),
        Mistake::in_one("a multiplication counts even without its closing bracket", |memory| {
            Ok(loosely(memory, "mul(", ""))
        }),
        Mistake::in_one(
            "any two numbers in brackets count, even without `mul` in front",
            |memory| Ok(loosely(memory, "(", ")")),
        ),
        Mistake::in_one(LAST_LINE, |memory| Ok(sum(&last_line(memory)).into())),
        Mistake::in_two("every line starts with the multiplications switched on", |memory| {
            Ok(line_by_line(memory, enabled_sum))
        }),
        Mistake::in_two("a `don't()` with no `do()` after it switches nothing off", |memory| {
            Ok(last_stretch_kept(&memory.instructions).into())
        }),
        Mistake::in_two(
            "what lies between `don't()` and `do()` is cut out only if both are on one line",
            |memory| Ok(line_by_line(memory, last_stretch_kept)),
        ),
        Mistake::in_two("the multiplications are off until the first `do()`", |memory| {
            Ok(enabled_sum(&[&[Instruction::Dont], &memory.instructions[..]].concat()).into())
        }),
        Mistake::in_two(LAST_LINE, |memory| Ok(enabled_sum(&last_line(memory)).into())),
    ]
}

fn sum(instructions: &[Instruction]) -> u64 {
    instructions.iter().map(|it| it.product()).sum()
}

/// Part one, if this is the text before and after the two numbers.
fn loosely(memory: &Memory, open: &str, close: &'static str) -> Answer {
    let mut factors = (factor, factor.after(",").before(close));
    let found = memory.text.split(open).skip(1).filter_map(|it| factors.parse(it.as_bytes()).ok());
    found.map(|(_, (a, b))| Instruction::Mul(a, b).product()).sum::<u64>().into()
}

fn line_by_line(memory: &Memory, total: fn(&[Instruction]) -> u64) -> Answer {
    memory.text.lines().map(|line| total(&scan(line))).sum::<u64>().into()
}

fn last_stretch_kept(instructions: &[Instruction]) -> u64 {
    let last_do = instructions.iter().rposition(|&it| it == Instruction::Do);
    let (before, after) = instructions.split_at(last_do.unwrap_or(0));
    enabled_sum(before) + sum(after)
}

fn last_line(memory: &Memory) -> Vec<Instruction> {
    scan(memory.text.lines().next_back().unwrap_or_default())
}
