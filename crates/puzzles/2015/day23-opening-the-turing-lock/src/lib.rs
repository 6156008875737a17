//! # Opening the Turing Lock
//!
//! The input is a program for a machine with two registers, and both parts want register `b` at its
//! end. Register `a` starts at 0 in part one, and at 1 in part two.
//!
//! We simply run it, which takes a few thousand steps. The one trap is in the names: `jie` jumps if a
//! register is *even*, but `jio` jumps if it is *one*.
//!
//! An official program builds one of two numbers in `a`, depending on how that starts. Then it halves
//! the number if it is even, and otherwise triples it and adds 1, until it reaches 1. It counts the
//! rounds in `b`. Part one of the second example builds a 6:
//!
//! ```text
//! a   6   3   10   5   16   8   4   2   1
//! b   0   1    2   3    4   5   6   7   8
//! ```
//!
//! The [Collatz conjecture] says that every positive number reaches 1 in this way. Nobody has proved it.
//!
//! ## House rules
//!
//! The registers have 64 bits, and arithmetic past that is an error. Halving an odd number rounds down.
//! A program ends when it runs or jumps off either end. A part may take 20 million steps. The setting
//! `register` is the one that is read at the end: 0 for `a`, as in the first example, or 1 for `b`.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2015/day/23), by Eric Wastl. The
//! second is ours.
//!
//! [Collatz conjecture]: https://en.wikipedia.org/wiki/Collatz_conjecture

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, expected, integer, keyword, lines};
use common::prelude::*;

/// The program, and the register that holds its result.
#[derive(Clone, Debug)]
pub struct Computer {
    program: Vec<Instruction>,
    result: Register,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    Halve(Register),
    Triple(Register),
    Increment(Register),
    Jump(i32),
    JumpIfEven(Register, i32),
    JumpIfOne(Register, i32),
}

/// An index into the registers.
type Register = usize;
type Registers = [u64; 2];

const A: Register = 0;
const B: Register = 1;

/// What the registers hold at the start of each part.
const STARTS: [Registers; 2] = [[0, 0], [1, 0]];
const MAX_STEPS: usize = 20_000_000;
const REGISTER: Setting = Setting::new("register", 1, 0..=1, "the result is in a (0) or in b (1)");

impl Puzzle for Computer {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 23;
    const NAME: &str = "opening-the-turing-lock";
    const TITLE: &str = "Opening the Turing Lock";
    const SUMMARY: &str = "Run an assembly program that halves, triples and jumps";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).set(&[("register", 0)]).part_one("2"),
        Example::new(include_str!("../example2.txt")).part_one("8").part_two("16").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[REGISTER];
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let program = parse::all(input, lines(instruction))?;
        Ok(Self { program, result: settings.get(REGISTER)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.run(Part::One, execute)?[self.result].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.run(Part::Two, execute)?[self.result].into())
    }
}

impl Computer {
    /// The registers at the end. The explanation and the mistakes bring an `execute` of their own.
    fn run(
        &self,
        part: Part,
        mut execute: impl FnMut(Instruction, &mut Registers) -> Result<i32>,
    ) -> Result<Registers> {
        let too_slow = || anyhow!("the program is still running after 20 million steps");
        let mut budget = Budget::new(MAX_STEPS, too_slow);
        let mut registers = STARTS[part.index()];
        let mut address = 0;
        while let Some(&instruction) = self.program.get(address) {
            budget.spend(1)?;
            let offset = execute(instruction, &mut registers)?;
            address = address.checked_add_signed(offset as isize).unwrap_or(self.program.len());
        }
        Ok(registers)
    }
}

/// Changes the registers as an instruction says, and returns how far to move.
fn execute(instruction: Instruction, registers: &mut Registers) -> Result<i32> {
    use Instruction::{Halve, Increment, Jump, JumpIfEven, JumpIfOne, Triple};

    match instruction {
        Halve(r) => registers[r] /= 2,
        Triple(r) => registers[r] = registers[r].checked_mul(3).or_overflow()?,
        Increment(r) => registers[r] = registers[r].checked_add(1).or_overflow()?,
        Jump(offset) => return Ok(offset),
        JumpIfEven(r, offset) if registers[r].is_multiple_of(2) => return Ok(offset),
        JumpIfOne(r, offset) if registers[r] == 1 => return Ok(offset),
        JumpIfEven(..) | JumpIfOne(..) => {}
    }
    Ok(1)
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let register = || keyword("`a` or `b`", [("a", A), ("b", B)]).after(" ");
    let condition = || (register(), integer.after(", "));
    let (name, operands) = input.split_at(input.len().min(3));
    match name {
        b"hlf" => register().map(Instruction::Halve).parse(operands),
        b"tpl" => register().map(Instruction::Triple).parse(operands),
        b"inc" => register().map(Instruction::Increment).parse(operands),
        b"jmp" => integer.after(" ").map(Instruction::Jump).parse(operands),
        b"jie" => condition().map(|(r, by)| Instruction::JumpIfEven(r, by)).parse(operands),
        b"jio" => condition().map(|(r, by)| Instruction::JumpIfOne(r, by)).parse(operands),
        _ => expected(input, "an instruction, such as `inc`"),
    }
}
