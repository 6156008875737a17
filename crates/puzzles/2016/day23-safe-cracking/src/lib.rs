//! # Safe Cracking
//!
//! The input is a program in the language of day 12, with one more instruction: `tgl` changes another
//! line of the running program. Both parts want register `a` at the end. It starts at 7 in part one,
//! and at 12 in part two.
//!
//! The [`plain`] solution runs every instruction. An official program works out the [factorial] of `a`
//! by counting, and adds a product, so part two takes it over three billion steps. Nearly all of them
//! are in two loops, one inside the other:
//!
//! ```text
//! cpy b c     ←──────┐
//! inc a       ←──┐   │
//! dec c          │   │     a += c
//! jnz c -2    ───┘   │
//! dec d              │
//! jnz d -5    ───────┘     a += b * d
//! ```
//!
//! If `b` and `d` are above 0, these lines add their product to `a`, and leave `c` and `d` at 0. We do
//! that in one step, which is a [peephole optimisation].
//!
//! But this is [self-modifying code]. A toggle can spoil such a loop, or make a new one, and replacing
//! the six lines by a single instruction would change what the jumps and toggles point at. So we never
//! rewrite the program. Before each step, we look whether the lines ahead form a loop just now.
//!
//! ## House rules
//!
//! The rules of [`assembunny`] apply: the registers are `a` to `d`, and have 64 bits. A part may take
//! 50 million steps, counting each skipped loop as one. The settings `eggs` and `eggs2` are the starting
//! values of `a`.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/23), by Eric Wastl.
//!
//! [factorial]: https://en.wikipedia.org/wiki/Factorial
//! [peephole optimisation]: https://en.wikipedia.org/wiki/Peephole_optimization
//! [self-modifying code]: https://en.wikipedia.org/wiki/Self-modifying_code

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use assembunny::{Instruction, Machine, Register, instruction};
use common::parse::{self, checked, lines};
use common::prelude::*;

/// The program, and the number that is typed in for each part.
#[derive(Clone, Debug)]
pub struct Safe {
    program: Vec<Instruction>,
    eggs: [i64; 2],
}

const EGGS: Setting = Setting::new("eggs", 7, 0..=i64::MAX, "register a at the start of part one");
const EGGS_TWO: Setting =
    Setting::new("eggs2", 12, 0..=i64::MAX, "a number that part one ignores").tested_at(8);

const MAX_STEPS: usize = 50_000_000;

impl Puzzle for Safe {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 23;
    const NAME: &str = "safe-cracking";
    const TITLE: &str = "Safe Cracking";
    const SUMMARY: &str = "Run an assembly program that changes its own instructions";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3").part_two("3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[EGGS, EGGS_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let is_known = |it: &_| !matches!(it, Instruction::Out(_));
        let instruction = checked(instruction, "this day has no `out`", is_known);
        Ok(Self {
            program: parse::all(input, lines(instruction))?,
            eggs: [settings.get(EGGS)?, settings.get(EGGS_TWO)?],
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.run(Part::One)?[Register::A].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.run(Part::Two)?[Register::A].into())
    }
}

impl Safe {
    /// A machine with no line toggled yet.
    fn start(&self, part: Part) -> Machine<'_> {
        Machine::new(&self.program, [self.eggs[part.index()], 0, 0, 0])
    }

    /// The machine once the program has ended.
    fn run(&self, part: Part) -> Result<Machine<'_>> {
        let mut budget = budget();
        let mut machine = self.start(part);
        while machine.instruction().is_some() {
            budget.spend(1)?;
            machine.advance()?;
        }
        Ok(machine)
    }
}

fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!("the program is still running after 50 million steps"))
}
