//! # Chronal Conversion
//!
//! The input is a program for the device of day 19, and we choose what register 0 holds at the start.
//! Part one wants the value that makes the program halt soonest. Part two wants the value that makes it
//! run longest, and still halt.
//!
//! The program uses register 0 just once. Its last three lines compare that with another register, and
//! halt if the two are equal; otherwise it goes back to work out a new value. So one run, in which the
//! comparison always fails, shows every value that could halt it. The example offers these:
//!
//! ```text
//! 9   26   45   50   13   50   13 …
//! ↑                  ↑
//! part one           part two
//! ```
//!
//! The first value halts it soonest. A value that comes a second time would have halted it the first
//! time, so part two is the last *new* value. When all the registers are as they were at an earlier
//! comparison, nothing new can follow, and we stop. That is [cycle detection].
//!
//! The [`plain`] solution does just this, but an official program needs billions of steps for part
//! two. The device cannot divide, so the program divides by 256 by counting up. We recognise that loop
//! and do the division at once, which leaves under a million steps.
//!
//! ## House rules
//!
//! The program has to end with `eqrr` on register 0, an `addr` that adds the result to the instruction
//! pointer, and one more line. It may use register 0 nowhere else. A part is refused if the program
//! halts of its own accord before the answer is known. The rules of [`elfcode`] apply: registers have
//! 64 bits, and a part may take 50 million steps. Each comparison counts as 50.
//!
//! [The puzzle](https://adventofcode.com/2018/day/21), by Eric Wastl, has no example; this one is ours.
//!
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod division_loop;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::prelude::*;
use elfcode::{Machine, Op, Program, are_distinct};

use division_loop::DivisionLoop;

/// The program of the activation system.
#[derive(Clone, Debug)]
pub struct Activation {
    program: Program,
    all_values: Shared<Vec<u64>>,
}

/// The comparison that halts the program.
#[derive(Clone, Copy, Debug)]
struct Exit {
    line: usize,
    /// The register that is compared with register 0.
    value: u64,
    /// The register that gets the result.
    result: u64,
}

/// The steps that a comparison costs. The registers are stored at each, so this limits memory.
const COMPARISON_STEPS: usize = 50;

/// An official program makes about this many comparisons before it repeats.
const USUAL_COMPARISONS: usize = 12_000;

impl Puzzle for Activation {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 21;
    const NAME: &str = "chronal-conversion";
    const TITLE: &str = "Chronal Conversion";
    const SUMMARY: &str = "Find the starting value that makes a program halt soonest";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("9").part_two("13").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)?, all_values: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.values(1)?[0].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(first_appearances(self.all_values()?).last().context("nothing is compared")?.into())
    }
}

impl Activation {
    fn all_values(&self) -> Result<&Vec<u64>> {
        self.all_values.get(|| self.values(usize::MAX))
    }

    /// The values that are compared with register 0, until there are `most`, or the registers repeat.
    fn values(&self, most: usize) -> Result<Vec<u64>> {
        let program = &self.program;
        let exit = Exit::find(program)?;
        let lines = 0..program.code.len();
        let divisions: Vec<_> = lines.map(|line| DivisionLoop::at(program, line)).collect();

        let mut machine = Machine::new(program, 0);
        let mut budget = elfcode::budget();
        let mut states = FastSet::default();
        // Growing the set step by step would take longer than filling it.
        states.reserve(most.min(USUAL_COMPARISONS));
        let mut values = Vec::new();
        loop {
            budget.spend(1)?;
            let line = machine.line().context("the program halts whatever register 0 holds")?;
            if line == exit.line {
                budget.spend(COMPARISON_STEPS)?;
                values.push(machine[exit.value]);
                if values.len() == most || !states.insert(machine.registers()) {
                    return Ok(values);
                }
                machine[exit.result] = 0;
                machine.resume_after(line);
            } else if let Some(division) = &divisions[line] {
                division.skip(&mut machine);
            } else {
                machine.step()?;
            }
        }
    }
}

impl Exit {
    /// Checks that register 0 decides when the program halts, and has no other effect.
    fn find(program: &Program) -> Result<Self> {
        const NO_EXIT: &str = "the program does not end by halting if register 0 equals another";
        let ip = program.ip;
        let line = program.code.len().checked_sub(3).context(NO_EXIT)?;
        let comparison = program.code[line];
        let (value, result) = (comparison.a.max(comparison.b), comparison.c);
        let expected = [Op::Eqrr.with(value, 0, result), Op::Addr.with(result, ip, ip)];
        ensure!(program.has_at(line, &expected), NO_EXIT);
        ensure!(are_distinct(&[0, ip, value]) && are_distinct(&[0, ip, result]), NO_EXIT);

        let users = program.code.iter().filter(|it| it.registers().any(|register| register == 0));
        ensure!(users.count() == 1, "the program uses register 0 on more than one line");
        Ok(Self { line, value, result })
    }
}

/// The values in order, without those that have come before.
fn first_appearances(values: &[u64]) -> impl Iterator<Item = u64> {
    let mut seen = FastSet::default();
    values.iter().copied().filter(move |&value| seen.insert(value))
}
