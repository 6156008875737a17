//! The usual kind of program: blocks that push and pop, and the digits that they tie together.

use std::fmt;

use common::prelude::*;
use common::text::join;

use crate::alu::Instruction;
use crate::{Extreme, read};

/// The text of a block, before, between and after its three constants.
pub(crate) const SHAPE: [&str; 4] = [
    "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z ",
    "\nadd x ",
    "\neql x w\neql x 0\nmul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y ",
    "\nmul y x\nadd z y",
];

/// The divisor of a block that pushes.
pub(crate) const PUSH: i64 = 1;
/// The divisor of a block that pops.
pub(crate) const POP: i64 = 26;
/// With an offset from 0 to this, a block pushes 1 to 25: exactly one base-26 digit, and never a
/// zero, which would look like an empty stack.
pub(crate) const MAX_OFFSET: i64 = 16;
/// With a check of at least this, `top + check` is above every digit.
pub(crate) const UNMET_CHECK: i64 = 10;

/// The eighteen instructions that deal with one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) divisor: i64,
    pub(crate) check: i64,
    pub(crate) offset: i64,
}

/// Two blocks, by index. A valid number has `digits[pop] == digits[push] + gap`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub(crate) push: usize,
    pub(crate) pop: usize,
    pub(crate) gap: i128,
}

/// Pairs the blocks up, or says why the stack argument does not hold for them.
pub(crate) fn pairs(blocks: &[Block]) -> Result<Vec<Pair>> {
    let mut stack = Vec::with_capacity(blocks.len() / 2);
    let mut pairs = Vec::with_capacity(blocks.len() / 2);
    for (index, &Block { divisor, check, offset }) in blocks.iter().enumerate() {
        let number = index + 1;
        ensure!((0..=MAX_OFFSET).contains(&offset), "block {number} may not push 1 to 25");
        match divisor {
            PUSH => {
                ensure!(check >= UNMET_CHECK, "block {number} might skip its push");
                stack.push(index);
            }
            POP => {
                let Some(push) = stack.pop() else { bail!("block {number} has nothing to pop") };
                let gap = i128::from(blocks[push].offset) + i128::from(check);
                pairs.push(Pair { push, pop: index, gap });
            }
            _ => bail!("block {number} divides by neither 1 nor 26"),
        }
    }
    ensure!(stack.is_empty(), "more blocks push than pop");
    Ok(pairs)
}

/// The digits of the extreme number that satisfies every pair.
pub(crate) fn digits(pairs: &[Pair], extreme: Extreme) -> Result<Vec<u8>> {
    let mut digits = vec![0; 2 * pairs.len()];
    for &Pair { push, pop, gap } in pairs {
        ensure!(
            gap.abs() <= 8,
            "no model number is valid: digits {} and {} would have to differ by {}",
            push + 1,
            pop + 1,
            gap.abs()
        );
        let first = match extreme {
            Extreme::Largest => 9 - gap.max(0),
            Extreme::Smallest => 1 - gap.min(0),
        };
        digits[push] = first as u8;
        digits[pop] = (first + gap) as u8;
    }
    Ok(digits)
}

/// The blocks spelled out for the ALU.
pub(crate) fn instructions(blocks: &[Block]) -> Result<Vec<Instruction>> {
    Ok(common::parse::all(&join(blocks, "\n"), read::instructions)?)
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { divisor, check, offset } = self;
        write!(f, "{}{divisor}{}{check}{}{offset}{}", SHAPE[0], SHAPE[1], SHAPE[2], SHAPE[3])
    }
}
