//! # Chronospatial Computer
//!
//! A computer has three registers and a program of 3-bit numbers. Part one asks what the program
//! prints. Part two asks for the lowest positive value of register A that makes it a [quine], a
//! program that prints itself.
//!
//! Part one is an [interpreter]. For part two the [`plain`] solution tries A = 1, 2, 3 and so on,
//! which is enough for the example, but real answers have 15 digits.
//!
//! Reading an official program shows that it is a single loop. Each pass prints a number that
//! depends on A alone, and drops A's lowest three bits, until A is 0. Three bits are one [octal]
//! digit. So the last pass sees only A's first octal digit, the pass before it the first two, and
//! so on. That lets us build A a digit at a time, by matching the program from its end. For the
//! program `0,3,5,4,3,0`:
//!
//! ```text
//! A in octal         prints
//! 3                       0
//! 34                    3,0
//! 345                 4,3,0
//! 3453              5,4,3,0
//! 34530           3,5,4,3,0
//! 345300        0,3,5,4,3,0     A = 117440
//! ```
//!
//! Several digits may fit, and some of them lead nowhere, so the search uses [backtracking]. It
//! tries low digits first, so the first complete A is the lowest.
//!
//! ## House rules
//!
//! Registers hold 64 bits. Part one runs any program, for up to a million instructions. It is an
//! error to use the combo operand 7, or to print nothing. An opcode with no operand after it halts.
//!
//! Part two checks the program's shape, and names what is missing: the only jump is a final `3,0`;
//! there is one `out`, and one `adv`, by 1, 2 or 3 bits; and no pass reads what the one before left
//! in B or C. The search is refused past a work limit, and its result is run as a final check.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/17), by Eric Wastl.
//!
//! [quine]: https://en.wikipedia.org/wiki/Quine_(computing)
//! [interpreter]: https://en.wikipedia.org/wiki/Interpreter_(computing)
//! [octal]: https://en.wikipedia.org/wiki/Octal
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod quine;

use common::parse::{self, blank_line, integer, integer_in, list, newline};
use common::prelude::*;
use common::text::join;

use Opcode::{Adv, Bdv, Bst, Bxc, Bxl, Cdv, Jnz, Out};

/// The limit on the instructions of a run.
const MAX_STEPS: usize = 1_000_000;

/// The computer, before it starts.
#[derive(Clone, Debug)]
pub struct Computer {
    start: State,
    program: Vec<u8>,
}

/// All that an instruction can change.
#[derive(Clone, Debug, Default)]
struct State {
    a: u64,
    b: u64,
    c: u64,
    pointer: usize,
    output: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opcode {
    Adv,
    Bxl,
    Bst,
    Jnz,
    Bxc,
    Out,
    Bdv,
    Cdv,
}

/// An opcode and its operand.
type Instruction = (Opcode, u8);

impl Puzzle for Computer {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 17;
    const NAME: &str = "chronospatial-computer";
    const TITLE: &str = "Chronospatial Computer";
    const SUMMARY: &str = "Run a program on a 3-bit computer";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4,6,3,5,6,3,5,2,1,0"),
        Example::new(include_str!("../example2.txt")).part_two("117440"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let a = integer.after("Register A: ").before(newline);
        let b = integer.after("Register B: ").before(newline);
        let c = integer.after("Register C: ").before(blank_line);
        let program = list(",", integer_in(0..=7, "a program's numbers are 0 to 7"));
        let (a, b, c, program) = parse::all(input, (a, b, c, program.after("Program: ")))?;
        Ok(Self { start: State { a, b, c, ..State::default() }, program })
    }

    fn part_one(&self) -> Result<Answer> {
        let output = self.run(self.start.a, State::execute)?;
        ensure!(!output.is_empty(), "the program prints nothing");
        Ok(join(output, ",").into())
    }

    fn part_two(&self) -> Result<Answer> {
        let a = quine::lowest(self)?;
        let output = self.run(a, State::execute)?;
        ensure!(output == self.program, "the search gave {a}, which does not print the program");
        Ok(a.into())
    }
}

impl Computer {
    /// What the program prints from this value of A, with `execute` carrying out each instruction.
    fn run(
        &self,
        a: u64,
        mut execute: impl FnMut(&mut State, Instruction) -> Result<()>,
    ) -> Result<Vec<u8>> {
        let mut budget = Budget::new(MAX_STEPS, || anyhow!("the program has not halted in time"));
        let mut state = State { a, ..self.start.clone() };
        while let Some(&[opcode, operand]) = self.program.get(state.pointer..state.pointer + 2) {
            budget.spend(1)?;
            state.pointer += 2;
            execute(&mut state, decode([opcode, operand]))?;
        }
        Ok(state.output)
    }
}

impl State {
    #[inline]
    fn execute(&mut self, (opcode, operand): Instruction) -> Result<()> {
        match opcode {
            Adv => self.a = halve(self.a, self.combo(operand)?),
            Bdv => self.b = halve(self.a, self.combo(operand)?),
            Cdv => self.c = halve(self.a, self.combo(operand)?),
            Bxl => self.b ^= u64::from(operand),
            Bxc => self.b ^= self.c,
            Bst => self.b = self.combo(operand)? % 8,
            Out => self.output.push((self.combo(operand)? % 8) as u8),
            Jnz if self.a == 0 => {}
            Jnz => self.pointer = operand.into(),
        }
        Ok(())
    }

    #[inline]
    fn combo(&self, operand: u8) -> Result<u64> {
        let values = [0, 1, 2, 3, self.a, self.b, self.c];
        values.get(usize::from(operand)).copied().context("the combo operand 7 is reserved")
    }
}

fn decode([opcode, operand]: [u8; 2]) -> Instruction {
    ([Adv, Bxl, Bst, Jnz, Bxc, Out, Bdv, Cdv][usize::from(opcode)], operand)
}

/// Division by a power of two is a shift, and a shift by 64 or more leaves nothing.
fn halve(number: u64, times: u64) -> u64 {
    if times < 64 { number >> times } else { 0 }
}
