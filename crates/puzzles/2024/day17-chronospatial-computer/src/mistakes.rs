//! The classic mistakes. The examples use only three of the eight instructions.

use common::prelude::*;
use common::text::join;

use crate::Opcode::{self, Bst, Bxc, Bxl, Cdv};
use crate::{Computer, State, halve, quine};

pub(crate) fn all() -> Vec<Mistake<Computer>> {
    vec![
        Mistake::in_one("`cdv` divides register C, and not A", |computer| {
            changed(computer, Cdv, |it, operand| Ok(halve(it.c, it.combo(operand)?)))
        }),
        Mistake::in_one("`cdv` takes a literal operand, and not a combo one", |computer| {
            changed(computer, Cdv, |it, operand| Ok(it.a >> operand))
        }),
        Mistake::in_one("`bxl` takes a combo operand, and not a literal one", |computer| {
            changed(computer, Bxl, |it, operand| Ok(it.b ^ it.combo(operand)?))
        }),
        Mistake::in_one("`bst` takes a literal operand, and not a combo one", |computer| {
            changed(computer, Bst, |_, operand| Ok(operand.into()))
        }),
        Mistake::in_one("`bst` does not take its value modulo 8", |computer| {
            changed(computer, Bst, State::combo)
        }),
        Mistake::in_one("`bxc` uses its operand in place of register C", |computer| {
            changed(computer, Bxc, |it, operand| Ok(it.b ^ u64::from(operand)))
        }),
        Mistake::in_one("you leave out the commas between the numbers", |computer| {
            let output = computer.run(computer.start.a, State::execute)?;
            ensure!(output.len() > 1, "there are no commas to leave out");
            Ok(Answer::from_text(join(output, "")))
        }),
        Mistake::in_two("you find the highest A that works, and not the lowest", |it| {
            Ok(working(it)?.pop().context("no value of A works")?.into())
        }),
        Mistake::in_two(
            "the search stops a digit early, before the program's first number",
            |it| Ok((quine::lowest(it)? / 8).into()),
        ),
        Mistake::in_two("A is multiplied by 8 once more after its last digit", |computer| {
            Ok((u128::from(quine::lowest(computer)?) * 8).into())
        }),
        Mistake::in_two("you give A in octal", |computer| {
            Ok(Answer::from_text(format!("{:o}", quine::lowest(computer)?)))
        }),
        Mistake::choice(Part::Two, "you find an A that works, but miss a lower one", |it| {
            Ok(working(it)?.into_iter().map(u128::from).collect())
        }),
    ]
}

/// The output when one of the instructions that set B or C gets its value another way.
fn changed(
    computer: &Computer,
    wrong: Opcode,
    value: fn(&State, u8) -> Result<u64>,
) -> Result<Answer> {
    let output = computer.run(computer.start.a, |state, (opcode, operand)| {
        match opcode {
            _ if opcode != wrong => state.execute((opcode, operand))?,
            Cdv => state.c = value(state, operand)?,
            _ => state.b = value(state, operand)?,
        }
        Ok(())
    })?;
    Ok(join(output, ",").into())
}

/// Grows every A that prints the end of the program, an octal digit at a time.
fn working(computer: &Computer) -> Result<Vec<u64>> {
    // With this shape, and a length that fits 64 bits, every run is short.
    let (_, shift) = quine::as_loop(&computer.program)?;
    ensure!(shift == 3 && computer.program.len() <= 20, "the program is unlike an official one");
    let mut budget = Budget::for_plain(100_000);
    let mut tops = vec![0];
    for start in (0..computer.program.len()).rev() {
        let longer: Vec<_> = tops.drain(..).flat_map(|top| 8 * top..8 * top + 8).collect();
        budget.spend(longer.len())?;
        for a in longer {
            if computer.run(a, State::execute)? == computer.program[start..] {
                tops.push(a);
            }
        }
    }
    Ok(tops)
}
