//! # Docking Data
//!
//! A program writes values to memory under a mask of 36 `0`s, `1`s and `X`s, and both parts add up
//! what is left there. In part one the mask's `0`s and `1`s replace those bits of each value. In part
//! two its `1`s are set in the address, and each `X` *floats*: the write goes to the addresses with
//! a 0 there and to those with a 1.
//!
//! Part one takes two [bitwise operations] and a hash map. The [`plain`] solution does part two the
//! same way, address by address. But each `X` doubles the work, and the first example has 34.
//!
//! We leave the addresses of a write as one pattern, such as `1XXX`, and count how many of them no
//! later write reaches. Two patterns overlap unless one has a 0 where the other has a 1, so most
//! later writes are passed over at once. One that overlaps is cut out as a hole. We take each bit
//! that floats here but is fixed in the hole, and split off the half that differs from the hole:
//!
//! ```text
//! pattern 1XXX, hole X0X1
//!
//! bit       split off   still to cut
//! fourth    1XX0        1XX1
//! second    11X1        10X1, which is all inside the hole
//! ```
//!
//! The pieces are [disjoint], and one with `n` floating bits has 2ⁿ addresses. So here 4 + 2 of the
//! 8 addresses keep their value, unless another write cuts the pieces again.
//!
//! Every write is compared with every later one, so ten times the writes is a hundred times the
//! comparisons.
//!
//! ## House rules
//!
//! The program starts with a mask, and addresses and values fit 36 bits. An input is at most 4 MiB.
//! Part two gives up past a work limit. That takes about 30,000 writes, or fewer if their masks have
//! so many `X`s that they cut each other into millions of pieces.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2020/day/14), by Eric Wastl.
//!
//! [bitwise operations]: https://en.wikipedia.org/wiki/Mask_(computing)
//! [disjoint]: https://en.wikipedia.org/wiki/Disjoint_sets

mod explain;
mod generate;
mod mistakes;
mod pattern;
pub mod plain;

use common::parse::{self, Parsed, alt, among, checked, integer_in, lines, run};
use common::prelude::*;
use pattern::{BITS, Pattern};

/// The program's writes, in order.
#[derive(Clone, Debug)]
pub struct Program {
    writes: Vec<Write>,
}

/// A write, with the mask that is in force for it.
#[derive(Clone, Copy, Debug)]
struct Write {
    mask: Pattern,
    address: u64,
    value: u64,
}

#[derive(Clone, Copy, Debug)]
enum Instruction {
    Mask(Pattern),
    Write { address: u64, value: u64 },
}

impl Puzzle for Program {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 14;
    const NAME: &str = "docking-data";
    const TITLE: &str = "Docking Data";
    const SUMMARY: &str = "Write values to memory through a bit mask, and add them up";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("165"),
        Example::new(include_str!("../example2.txt")).part_two("208"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let starts_with_mask = |all: &Vec<_>| matches!(all[0], Instruction::Mask(_));
        let program = checked(lines(instruction), "a program starts with a mask", starts_with_mask);
        let mut mask = Pattern::default();
        let mut writes = Vec::new();
        for instruction in parse::all(input, program)? {
            match instruction {
                Instruction::Mask(next) => mask = next,
                Instruction::Write { address, value } => {
                    writes.push(Write { mask, address, value });
                }
            }
        }
        Ok(Self { writes })
    }

    fn part_one(&self) -> Result<Answer> {
        let mut memory = FastMap::default();
        for write in &self.writes {
            memory.insert(write.address, write.masked_value());
        }
        Ok(memory.into_values().map(u128::from).sum::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let shares = self.writes.iter().zip(self.kept()?);
        Ok(shares.map(|(write, kept)| u128::from(write.value) * kept).sum::<u128>().into())
    }
}

impl Program {
    /// For each write, how many of its addresses no later write reaches.
    fn kept(&self) -> Result<Vec<u128>> {
        let mut budget = Budget::new(500_000_000, || {
            anyhow!("there are too many writes, or they overlap in too many ways")
        });
        let patterns: Vec<_> = self.writes.iter().map(Write::addresses).collect();
        let kept = |index| uncovered(patterns[index], &patterns[index + 1..], &mut budget);
        (0..patterns.len()).map(kept).collect()
    }
}

/// How many addresses of a pattern are in none of the holes.
fn uncovered(pattern: Pattern, holes: &[Pattern], budget: &mut Budget) -> Result<u128> {
    budget.spend(holes.len())?;
    let mut pieces = vec![pattern];
    for &hole in holes.iter().filter(|hole| hole.overlaps(pattern)) {
        for piece in std::mem::take(&mut pieces) {
            let left = piece.without(hole);
            // Making a piece costs far more than passing over a hole.
            budget.spend(30 * left.len())?;
            pieces.extend(left);
        }
    }
    Ok(pieces.iter().map(|piece| piece.size()).sum())
}

impl Write {
    fn masked_value(&self) -> u64 {
        (self.value & self.mask.floating) | self.mask.ones
    }

    fn addresses(&self) -> Pattern {
        Pattern { ones: (self.address | self.mask.ones) & !self.mask.floating, ..self.mask }
    }
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let symbols = run("`0`, `1` or `X`", among(b"01X"));
    let mask = checked(symbols, "a mask is 36 of `0`, `1` and `X`", |it| it.len() == BITS);
    let mask = mask.map(Pattern::of).after("mask = ").map(Instruction::Mask);
    let write = (number.after("mem["), number.after("] = "));
    alt((mask, write.map(|(address, value)| Instruction::Write { address, value }))).parse(input)
}

fn number(input: &[u8]) -> Parsed<'_, u64> {
    integer_in(..1 << BITS, "expected a number that fits 36 bits")(input)
}
