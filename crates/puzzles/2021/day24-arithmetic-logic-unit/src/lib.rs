//! # Arithmetic Logic Unit
//!
//! A program called MONAD reads the digits of a model number, each from 1 to 9, and accepts the
//! number if register `z` ends at 0. Part one asks for the largest such number, part two for the
//! smallest.
//!
//! There are 9¹⁴ numbers. The [`plain`] solution runs the program on them in order, and skips the
//! states that cannot succeed. Reading the program is quicker. It is one block of eighteen
//! instructions over and over, with three constants that vary:
//!
//! ```text
//! top = z % 26
//! z = z / divisor
//! if digit != top + check { z = z * 26 + digit + offset }
//! ```
//!
//! So `z` is a [stack] of base-26 digits. A block with divisor 1 has a `check` that no digit can
//! meet, and always pushes `digit + offset`. A block with divisor 26 pops, and pushes again unless
//! its digit is right. There are as many of one as of the other, so the stack only ends empty if
//! *every* popping block gets the right digit. Blocks thus pair up like brackets, and each pair
//! fixes the gap between two digits:
//!
//! ```text
//! block  divisor  check  offset  stack afterwards  rule
//!     1        1     12       4  d1+4
//!     2        1     11       9  d1+4  d2+9
//!     3       26     -6       2  d1+4              d3 = d2+9-6 = d2+3
//!     4       26     -9       7                    d4 = d1+4-9 = d1-5
//! ```
//!
//! The pairs are independent, so each can be made as high or as low as it will go. Here that gives
//! 9694 and 6141.
//!
//! ## House rules
//!
//! The argument leans on the shape of the blocks and on their constants, and we check all that it
//! needs. Any other program is an error, even if an ALU could run it. There may be any number of
//! blocks, as long as the answer fits 128 bits, and constants fit 32 bits. Blank lines between
//! instructions are ignored, and so are comments from `#` or `//`.
//!
//! [The puzzle](https://adventofcode.com/2021/day/24), by Eric Wastl, has no example of a MONAD, so
//! ours is a program of four blocks.
//!
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, blocks, integer, lines, literal, newline};
use common::prelude::*;

/// The lines of a block. Those that end in a space go on with one of its three constants.
#[rustfmt::skip]
const SHAPE: [&str; 18] = [
    "inp w", "mul x 0", "add x z", "mod x 26", "div z ", "add x ",
    "eql x w", "eql x 0", "mul y 0", "add y 25", "mul y x", "add y 1",
    "mul z y", "mul y 0", "add y w", "add y ", "mul y x", "add z y",
];

/// The divisor of a block that pushes.
const PUSH: i64 = 1;
/// The divisor of a block that pops.
const POP: i64 = 26;
/// With an offset from 0 to this, a block pushes 1 to 25: exactly one base-26 digit, and never a
/// zero, which would look like an empty stack.
const MAX_OFFSET: i64 = 16;
/// With a check of at least this, `top + check` is above every digit.
const UNMET_CHECK: i64 = 10;

/// The program that checks model numbers.
#[derive(Clone, Debug)]
pub struct Monad {
    blocks: Vec<Block>,
}

/// The eighteen instructions that deal with one digit.
#[derive(Clone, Copy, Debug)]
struct Block {
    divisor: i64,
    check: i64,
    offset: i64,
}

/// Two blocks, by index. A valid number has `digits[pop] == digits[push] + gap`.
#[derive(Clone, Copy, Debug)]
struct Pair {
    push: usize,
    pop: usize,
    gap: i64,
}

impl Puzzle for Monad {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 24;
    const NAME: &str = "arithmetic-logic-unit";
    const TITLE: &str = "Arithmetic Logic Unit";
    const SUMMARY: &str = "Find the largest model number that a program accepts";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("9694").part_two("6141").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { blocks: parse::all(input, blocks(lines(block)))?.concat() })
    }

    fn part_one(&self) -> Result<Answer> {
        model_number(&self.pairs()?, highest)
    }

    fn part_two(&self) -> Result<Answer> {
        model_number(&self.pairs()?, lowest)
    }
}

impl Monad {
    /// Pairs the blocks up, or says why the stack argument does not hold for them.
    fn pairs(&self) -> Result<Vec<Pair>> {
        let mut stack = Vec::new();
        let mut pairs = Vec::new();
        for (index, &Block { divisor, check, offset }) in self.blocks.iter().enumerate() {
            match (divisor, check, offset) {
                (PUSH, UNMET_CHECK.., 0..=MAX_OFFSET) => stack.push(index),
                (POP, _, 0..=MAX_OFFSET) => {
                    let push = stack.pop().context("the program pops from an empty stack")?;
                    pairs.push(Pair { push, pop: index, gap: self.blocks[push].offset + check });
                }
                _ => bail!("the constants of block {} are unlike those of any MONAD", index + 1),
            }
        }
        ensure!(stack.is_empty(), "no model number is valid: more blocks push than pop");
        Ok(pairs)
    }
}

/// The highest first digit of a pair with this gap.
fn highest(gap: i64) -> i64 {
    9.min(9 - gap)
}

/// The lowest first digit of a pair with this gap.
fn lowest(gap: i64) -> i64 {
    1.max(1 - gap)
}

/// The number in which each pair has the first digit that `choose` gives it.
fn model_number(pairs: &[Pair], choose: fn(i64) -> i64) -> Result<Answer> {
    let mut digits = vec![0; 2 * pairs.len()];
    for &Pair { push, pop, gap } in pairs {
        ensure!(gap.abs() <= 8, "digits {} and {} cannot differ by {gap}", push + 1, pop + 1);
        digits[push] = choose(gap).unsigned_abs();
        digits[pop] = (choose(gap) + gap).unsigned_abs();
    }
    let append = |number: u128, &digit: &u64| number.checked_mul(10)?.checked_add(digit.into());
    Ok(digits.iter().try_fold(0, append).ok_or(Overflow)?.into())
}

fn block(mut input: &[u8]) -> Parsed<'_, Block> {
    let mut constants = [0; SHAPE.len()];
    for (index, line) in SHAPE.into_iter().enumerate() {
        let start = if index == 0 { input } else { newline(input)?.0.trim_ascii_start() };
        (input, ()) = literal(line)(start)?;
        if line.ends_with(' ') {
            (input, constants[index]) = integer::<i32>.map(i64::from).parse(input)?;
        }
    }
    Ok((input, Block { divisor: constants[4], check: constants[5], offset: constants[15] }))
}
