//! # Chronospatial Computer
//!
//! A computer has three registers and a program of 3-bit numbers. Part one asks what the program
//! prints. Part two asks for the lowest positive value of register A that makes it a **quine**, a
//! program that prints itself.
//!
//! Part one is an **interpreter**. For part two the [`plain`] solution tries A = 1, 2, 3 and so on,
//! which does for the example, but real answers have 15 digits.
//!
//! **Reverse engineering** shows that an official program is a single loop. Each pass prints a number
//! that depends on A alone, and drops A's lowest three bits, until A is 0. So the last pass sees only
//! A's top three bits, the one before it the top six, and so on. That lets us build A from the top, by
//! matching the program from its end. Some choices lead nowhere, so the search **backtracks**, and as it
//! tries low bits first, the first A to be complete is the lowest.
//!
//! ## House rules
//!
//! Registers hold 64 bits. Part one runs any program, for up to ten million instructions. It is an
//! error to use the combo operand 7, or to print nothing. An opcode with no operand after it halts.
//!
//! Part two checks the program's shape, and names what is missing: the only jump is a final `3,0`;
//! there is one `out`, and one `adv`, by 1, 2 or 3 bits; and no pass reads what the one before left in
//! B or C. The search has ten million instructions too, and its result is run as a final check.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/17), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod quine;

use common::parse::newline;
use common::parse::{self, Parsed, blank_line, integer, integer_in, list};
use common::prelude::*;
use common::text::join;

const ADV: u8 = 0;
const BXL: u8 = 1;
const BST: u8 = 2;
const JNZ: u8 = 3;
const BXC: u8 = 4;
const OUT: u8 = 5;
const BDV: u8 = 6;
const CDV: u8 = 7;

/// The limit on the instructions of a run, and of the search.
const MOST_STEPS: usize = 10_000_000;

/// The computer, before it starts.
#[derive(Clone, Debug)]
pub struct Computer {
    registers: Registers,
    program: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Registers {
    a: u64,
    b: u64,
    c: u64,
}

/// An opcode and its operand.
type Instruction = [u8; 2];

/// What an instruction does outside the registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Effect {
    Nothing,
    Jump(u8),
    Print(u8),
}

impl Puzzle for Computer {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 17;
    const NAME: &str = "chronospatial-computer";
    const TITLE: &str = "Chronospatial Computer";
    const SUMMARY: &str = "Run a 3-bit program, and make it print itself";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4,6,3,5,6,3,5,2,1,0"),
        Example::new(include_str!("../example2.txt")).part_two("117440"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, computer)?)
    }

    fn part_one(&self) -> Result<Answer> {
        answer(&self.run(self.registers.a, Registers::execute)?)
    }

    fn part_two(&self) -> Result<Answer> {
        let a = quine::lowest(self)?;
        let output = self.run(a, Registers::execute)?;
        ensure!(output == self.program, "the search gave {a}, which does not print the program");
        Ok(a.into())
    }
}

impl Computer {
    /// What the program prints from this value of A, with `execute` carrying out each instruction.
    fn run(
        &self,
        a: u64,
        mut execute: impl FnMut(&mut Registers, Instruction) -> Result<Effect>,
    ) -> Result<Vec<u8>> {
        let mut budget = Budget::new(MOST_STEPS, || {
            anyhow!("the program has not halted after ten million instructions")
        });
        let (mut registers, mut pointer, mut output) =
            (Registers { a, ..self.registers }, 0, Vec::new());
        while let Some(&[opcode, operand]) = self.program.get(pointer..pointer + 2) {
            budget.spend(1)?;
            pointer += 2;
            match execute(&mut registers, [opcode, operand])? {
                Effect::Nothing => {}
                Effect::Jump(target) => pointer = target.into(),
                Effect::Print(number) => output.push(number),
            }
        }
        Ok(output)
    }
}

impl Registers {
    #[inline]
    fn execute(&mut self, [opcode, operand]: Instruction) -> Result<Effect> {
        match opcode {
            ADV => self.a = halve(self.a, self.combo(operand)?),
            BDV => self.b = halve(self.a, self.combo(operand)?),
            CDV => self.c = halve(self.a, self.combo(operand)?),
            BXL => self.b ^= u64::from(operand),
            BXC => self.b ^= self.c,
            BST => self.b = self.combo(operand)? % 8,
            OUT => return Ok(Effect::Print((self.combo(operand)? % 8) as u8)),
            JNZ if self.a != 0 => return Ok(Effect::Jump(operand)),
            _ => {}
        }
        Ok(Effect::Nothing)
    }

    #[inline]
    fn combo(&self, operand: u8) -> Result<u64> {
        let values = [0, 1, 2, 3, self.a, self.b, self.c];
        values.get(usize::from(operand)).copied().context("the combo operand 7 is reserved")
    }
}

/// Division by a power of two is a shift, and a shift by 64 or more leaves nothing.
fn halve(number: u64, times: u64) -> u64 {
    if times < 64 { number >> times } else { 0 }
}

fn answer(output: &[u8]) -> Result<Answer> {
    ensure!(!output.is_empty(), "the program prints nothing");
    Ok(join(output, ",").into())
}

fn computer(input: &[u8]) -> Parsed<'_, Computer> {
    let (input, a) = integer.after("Register A: ").before(newline)(input)?;
    let (input, b) = integer.after("Register B: ").before(newline)(input)?;
    let (input, c) = integer.after("Register C: ").before(blank_line)(input)?;
    let number = integer_in(0..=7, "a program's numbers are 0 to 7");
    let (rest, program) = list(",", number).after("Program: ")(input)?;
    Ok((rest, Computer { registers: Registers { a, b, c }, program }))
}
