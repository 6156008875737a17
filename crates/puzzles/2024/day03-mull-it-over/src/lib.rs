//! # Mull It Over
//!
//! Instructions such as `mul(2,4)` are scattered through a text full of junk. Part one adds up
//! their products. In part two, `don't()` switches them off and `do()` switches them on again.
//!
//! The [`plain`] solution is a [regular expression], which is the natural tool here.
//!
//! This one is a small [lexer] that does what a good regex engine does inside. It first finds the
//! only places where an instruction could start, at an `m` or a `d`, and tries the exact pattern
//! only there:
//!
//! ```text
//! text     mul(2,3)%mul(4 don't()mul(5,6)
//! tried    ^        ^     ^      ^
//! found    2 × 3    -     off    5 × 6      part one 36, part two 6
//! ```
//!
//! No instruction can start inside another, so each place can be tried by itself.
//!
//! ## House rules
//!
//! Any text that is not blank is valid. A number has one to three digits, with no sign or spaces.
//! The whole text is one program: the switch carries over from line to line, but a line break
//! inside an instruction spoils it. An input is at most 32 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/3), by Eric Wastl.
//!
//! [regular expression]: https://en.wikipedia.org/wiki/Regular_expression
//! [lexer]: https://en.wikipedia.org/wiki/Lexical_analysis

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::bits;
use common::parse::{Parsed, among, checked, error_at, integer, keyword, run};
use common::prelude::*;

/// What can still be read in the corrupted memory.
#[derive(Clone, Debug)]
pub struct Memory {
    text: String,
    instructions: Vec<Instruction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    Mul(u16, u16),
    Do,
    Dont,
}

impl Puzzle for Memory {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 3;
    const NAME: &str = "mull-it-over";
    const TITLE: &str = "Mull It Over";
    const SUMMARY: &str = "Add up the multiplications hidden in corrupted memory";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("161"),
        Example::new(include_str!("../example2.txt")).part_two("48"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Any;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        ensure!(!input.is_empty(), error_at(input, input, "the memory is empty"));
        Ok(Self { text: input.to_owned(), instructions: scan(input) })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.instructions.iter().map(|it| it.product()).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(enabled_sum(&self.instructions).into())
    }
}

impl Instruction {
    fn product(self) -> u64 {
        if let Self::Mul(a, b) = self { u64::from(a) * u64::from(b) } else { 0 }
    }
}

fn enabled_sum(instructions: &[Instruction]) -> u64 {
    switched(instructions).filter(|&(_, is_on)| is_on).map(|(it, _)| it.product()).sum()
}

/// Each instruction, and whether the switch is on after it.
fn switched(instructions: &[Instruction]) -> impl Iterator<Item = (Instruction, bool)> {
    instructions.iter().scan(true, |is_on, &instruction| {
        match instruction {
            Instruction::Do => *is_on = true,
            Instruction::Dont => *is_on = false,
            Instruction::Mul(..) => {}
        }
        Some((instruction, *is_on))
    })
}

/// The instructions in a text. It looks for their first letters in 64 bytes at a time.
fn scan(text: &str) -> Vec<Instruction> {
    let mut found = Vec::new();
    for (chunk, bytes) in text.as_bytes().chunks(64).enumerate() {
        for bit in bits::ones(bits::pack(bytes, |&byte| among(b"md")(byte))) {
            if let Ok((_, instruction)) = instruction(&text.as_bytes()[64 * chunk + bit..]) {
                found.push(instruction);
            }
        }
    }
    found
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let factors = (factor.after("mul("), factor.after(",").before(")"));
    let switch = keyword("a switch", [("do()", Instruction::Do), ("don't()", Instruction::Dont)]);
    factors.map(|(a, b)| Instruction::Mul(a, b)).or(switch).parse(input)
}

/// One to three digits. By itself, `integer` would allow a space or a plus sign first.
#[inline]
fn factor(input: &[u8]) -> Parsed<'_, u16> {
    let digits = run("a digit", |byte| byte.is_ascii_digit());
    checked(digits, "a number has at most three digits", |digits| digits.len() <= 3)(input)?;
    integer(input)
}
