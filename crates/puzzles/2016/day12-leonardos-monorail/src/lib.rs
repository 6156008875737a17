//! # Leonardo's Monorail
//!
//! The input is a program, and both parts want register `a` at its end. Part one starts with 0 in all
//! four registers, and part two with 1 in `c`.
//!
//! The [`plain`] solution runs every instruction, on the machine that this day shares with days 23 and
//! 25. That takes about a million steps for part one, and 28 million for part two.
//!
//! The language has no addition, so nearly all of those steps go into one loop that counts:
//!
//! ```text
//!                a    b
//! inc a          5    3    before
//! dec b          6    2    after one round
//! jnz b -2       7    1    after two
//!                8    0    after three, when the jump is not taken
//! ```
//!
//! If `b` is above 0, the loop adds it to `a` and leaves it at 0. On reaching those three lines, in any
//! registers, we do that at once and move past them. This is a [peephole optimisation], and it leaves
//! under 200 steps. An official program turns out to add up a [Fibonacci number], and then a product.
//!
//! ## House rules
//!
//! The rules of [`assembunny`] apply: the registers are `a` to `d`, and have 64 bits. A part may take
//! 50 million steps, counting each skipped loop as one.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/12), by Eric Wastl.
//!
//! [peephole optimisation]: https://en.wikipedia.org/wiki/Peephole_optimization
//! [Fibonacci number]: https://en.wikipedia.org/wiki/Fibonacci_sequence

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use assembunny::{Instruction, Machine, Register, instruction};
use common::parse::{self, checked, lines};
use common::prelude::*;

/// The program.
#[derive(Clone, Debug)]
pub struct Monorail {
    program: Vec<Instruction>,
}

/// What registers `a` to `d` hold at the start of each part.
const STARTS: [[i64; 4]; 2] = [[0, 0, 0, 0], [0, 0, 1, 0]];
const MAX_STEPS: usize = 50_000_000;

impl Puzzle for Monorail {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 12;
    const NAME: &str = "leonardos-monorail";
    const TITLE: &str = "Leonardo's Monorail";
    const SUMMARY: &str = "Run an assembly program that can only copy, count and jump";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("42").part_two("42")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_known = |it: &_| !matches!(it, Instruction::Tgl(_) | Instruction::Out(_));
        let instruction = checked(instruction, "this day has no `tgl` or `out`", is_known);
        Ok(Self { program: parse::all(input, lines(instruction))? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.password(Part::One)
    }

    fn part_two(&self) -> Result<Answer> {
        self.password(Part::Two)
    }
}

impl Monorail {
    /// What the program leaves in `a`.
    fn password(&self, part: Part) -> Result<Answer> {
        let mut budget = budget();
        let mut machine = Machine::new(&self.program, STARTS[part.index()]);
        while machine.instruction().is_some() {
            budget.spend(1)?;
            machine.advance()?;
        }
        Ok(machine[Register::A].into())
    }
}

fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!("the program is still running after 50 million steps"))
}
