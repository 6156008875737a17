//! Part two: the shape that a program must have, and the search that relies on it.

use common::prelude::*;

use crate::Opcode::{Adv, Bdv, Bst, Bxc, Bxl, Cdv, Jnz, Out};
use crate::{Computer, Instruction, MAX_STEPS, decode};

/// The combo operands that stand for the registers B and C.
const B: u8 = 5;
const C: u8 = 6;

/// The lowest positive A for which the program prints itself, by depth-first search.
pub(crate) fn lowest(computer: &Computer) -> Result<u64> {
    let (body, shift) = as_loop(&computer.program)?;
    let mut budget = Budget::new(MAX_STEPS, || anyhow!("the search for A is too long"));
    let mut state = computer.start.clone();
    // The top bits of A, and how many of the program's numbers they have yet to print.
    let mut stack = vec![(0_u64, computer.program.len())];
    while let Some((top, missing)) = stack.pop() {
        let Some(next) = missing.checked_sub(1) else { return Ok(top) };
        let base = top.checked_mul(1 << shift).context("no A of 64 bits prints the program")?;
        // The lowest is pushed last, to be tried first. No pass starts on 0: the loop has ended.
        for a in (base.max(1)..=base | ((1 << shift) - 1)).rev() {
            budget.spend(body.len())?;
            // A pass never reads what an earlier one left in B or C, so only A needs setting.
            state.a = a;
            body.iter().try_for_each(|&instruction| state.execute(instruction))?;
            if state.output.pop() == Some(computer.program[next]) {
                stack.push((a, next));
            }
        }
    }
    bail!("no value of A makes the program print itself")
}

/// Checks that a program is one loop, each pass of which prints a function of A and shifts A.
/// Gives the instructions before the jump, and the bits that A loses in a pass.
pub(crate) fn as_loop(program: &[u8]) -> Result<(Vec<Instruction>, u8)> {
    let ([body @ .., [3, 0]], []) = program.as_chunks() else {
        bail!("part two needs a program that ends with a jump to its start (3,0)");
    };
    let body: Vec<_> = body.iter().copied().map(decode).collect();
    let operands = |opcode| body.iter().filter(move |it| it.0 == opcode).map(|it| it.1);
    ensure!(operands(Jnz).count() == 0, "part two needs a program with only one jump");
    ensure!(operands(Out).count() == 1, "part two needs a loop that prints once in a pass");
    let [shift @ 1..=3] = operands(Adv).collect::<Vec<_>>()[..] else {
        bail!("part two needs a loop that shifts A once in a pass, by 1, 2 or 3 bits");
    };
    let is_fresh = !carries_over(&body, B) && !carries_over(&body, C);
    ensure!(is_fresh, "part two needs a loop that sets B and C before it reads them");
    Ok((body, shift))
}

/// Whether a pass reads a register before it has written it, and so sees what the last pass wrote.
fn carries_over(body: &[Instruction], register: u8) -> bool {
    let writes = |&(opcode, _): &Instruction| match opcode {
        Bxl | Bxc | Bst | Bdv => register == B,
        Cdv => register == C,
        Adv | Jnz | Out => false,
    };
    let reads = |&(opcode, operand): &Instruction| match opcode {
        Bxl => register == B,
        Bxc => true,
        Jnz => false,
        Adv | Bst | Out | Bdv | Cdv => operand == register,
    };
    body.iter().position(writes).is_some_and(|first| body[..=first].iter().any(reads))
}
