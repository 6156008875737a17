//! # 1202 Program Alarm
//!
//! The input is a program for the [Intcode machine](intcode), which so far can add, multiply and halt.
//! The words at addresses 1 and 2, the *noun* and the *verb*, are its arguments, and it leaves its result
//! at address 0. Part one wants the result for 12 and 2. Part two wants the noun and verb whose result
//! is 19690720.
//!
//! The machine is an [interpreter]: a loop that reads the instruction at a pointer, carries it out, and
//! moves the pointer on. Every parameter is an address. Code and data share one memory, so the example's
//! second instruction can overwrite its first:
//!
//! ```text
//! pointer  words      does                  memory afterwards
//!       0  1,9,10,3   [3] = [9] + [10]      1,9,10,70,2,3,11,0,99,30,40,50
//!       4  2,3,11,0   [0] = [3] * [11]      3500,9,10,70,2,3,11,0,99,...
//!       8  99         halts
//! ```
//!
//! A noun and a verb are each from 0 to 99. That makes only 10,000 pairs, so part two can be a
//! [brute-force search], with a fresh copy of the memory for each pair.
//!
//! But one run is enough if the memory holds formulas instead of numbers, which is [symbolic execution]:
//!
//! ```text
//! does                  leaves
//! [3] = [1] * [20]      300 × noun                if [20] is 300
//! [3] = [3] + [21]      300 × noun + 7            if [21] is 7
//! [0] = [3] + [2]       300 × noun + verb + 7
//! ```
//!
//! For each noun, a division then gives the verb. Every official program comes to a formula of this
//! kind. For any other we try all the pairs.
//!
//! ## House rules
//!
//! Exactly one pair must give the result, and the program must halt for every pair. The setting
//! `restore=0` makes part one leave the noun and verb as they are, which the puzzle's examples need. The
//! limits are the [machine's](intcode).
//!
//! The first example is from [the puzzle](https://adventofcode.com/2019/day/2), by Eric Wastl.
//!
//! [interpreter]: https://en.wikipedia.org/wiki/Interpreter_(computing)
//! [symbolic execution]: https://en.wikipedia.org/wiki/Symbolic_execution
//! [brute-force search]: https://en.wikipedia.org/wiki/Brute-force_search

mod explain;
mod formula;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use common::prelude::*;
use intcode::{Machine, Program, Stop};

use crate::formula::Formula;

/// The gravity assist program.
#[derive(Clone, Debug)]
pub struct Assist {
    program: Program,
    /// What part one runs it with, unless it is left as it is.
    alarm: Option<Arguments>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Arguments {
    noun: i64,
    verb: i64,
}

const ALARM: Arguments = Arguments { noun: 12, verb: 2 };
const MAX_ARGUMENT: i64 = 99;
const TARGET: i64 = 19_690_720;
const RESTORE: Setting =
    Setting::new("restore", 1, 0..=1, "whether addresses 1 and 2 are set to 12 and 2");

impl Puzzle for Assist {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 2;
    const NAME: &str = "1202-program-alarm";
    const TITLE: &str = "1202 Program Alarm";
    const SUMMARY: &str = "Run an Intcode program that adds and multiplies";
    const EXAMPLES: &[Example] = &[
        Example::new("1,9,10,3,2,3,11,0,99,30,40,50\n").part_one("3500").set(&[("restore", 0)]),
        Example::new(include_str!("../example.txt")).part_two("1920").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[RESTORE];
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let restores = settings.get::<u8>(RESTORE)? == 1;
        Ok(Self { program: Program::parse(input)?, alarm: restores.then_some(ALARM) })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.result(self.alarm, &mut intcode::budget())?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let Arguments { noun, verb } = self.search()?;
        Ok((100 * noun + verb).into())
    }
}

impl Assist {
    fn boot(&self, arguments: Option<Arguments>, budget: &mut Budget) -> Result<Machine> {
        let mut machine = self.program.boot(budget)?;
        if let Some(Arguments { noun, verb }) = arguments {
            machine.poke(1, noun, budget)?;
            machine.poke(2, verb, budget)?;
        }
        Ok(machine)
    }

    /// The word that is left at address 0.
    fn result(&self, arguments: Option<Arguments>, budget: &mut Budget) -> Result<i64> {
        let mut machine = self.boot(arguments, budget)?;
        let stop = machine.run(budget)?;
        ensure!(stop == Stop::Halted, "the program uses input or output, so it is another day's");
        Ok(machine.peek(0))
    }

    /// The pairs whose result is the target, by running the program on every one.
    fn try_all(&self) -> Result<Vec<Arguments>> {
        let mut budget = intcode::budget();
        let mut found = Vec::new();
        for noun in 0..=MAX_ARGUMENT {
            for verb in 0..=MAX_ARGUMENT {
                let result = self.result(Some(Arguments { noun, verb }), &mut budget);
                if result.with_context(|| format!("with noun {noun} and verb {verb}"))? == TARGET {
                    found.push(Arguments { noun, verb });
                }
            }
        }
        Ok(found)
    }

    /// The one pair whose result is the target.
    fn search(&self) -> Result<Arguments> {
        let found = match Formula::of(&self.program) {
            Some(formula) => formula.solve(TARGET),
            None => self.try_all()?,
        };
        match found[..] {
            [only] => Ok(only),
            [] => bail!("no noun and verb give {TARGET}"),
            _ => bail!("{} pairs of a noun and a verb give {TARGET}", found.len()),
        }
    }
}
