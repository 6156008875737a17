//! # Clock Signal
//!
//! The input is a program in the language of day 12, with one more instruction: `out` sends a value.
//! We want the lowest positive start for register `a` that makes it send 0, 1, 0, 1 and so on for ever.
//!
//! We try 1, 2, 3 and so on, and drop a start at its first wrong value. The example adds 6 to `a`, and
//! then sends the bits of that sum, lowest first, over and over. So do official programs, with a larger
//! number in place of the 6.
//!
//! ```text
//! start   sum   binary   signal
//! 1        7     111     1           wrong
//! 2        8    1000     0 0         wrong
//! 3        9    1001     1           wrong
//! 4       10    1010     0 1 0 1 0   and the machine is as it was at first
//! ```
//!
//! No number of right values shows that the next will be right too. But what a machine does next
//! depends only on its line and its registers. If those are the same as at an earlier `out`, and the
//! same value is due, it will repeat what it did in between for ever. That is [cycle detection].
//!
//! The [`plain`] solution does just this, in a few million steps. The language can only count, so
//! most of them are in a loop that multiplies, and in one that halves. We recognise those loops, as on
//! day 23, and do each in one step.
//!
//! ## House rules
//!
//! The rules of [`assembunny`] apply: the registers are `a` to `d`, and have 64 bits. There is no `tgl`.
//! A start fails if the program ends. The whole search may take 50 million steps, counting each `out` as
//! 20. So it is refused if it meets a start for which the program falls silent without ending, or sends
//! the right values without ever repeating a state.
//!
//! [The puzzle](https://adventofcode.com/2016/day/25), by Eric Wastl, has no example; this one is ours.
//!
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use assembunny::{Instruction, Machine, instruction};
use common::parse::{self, checked, lines};
use common::prelude::*;

/// The program.
#[derive(Clone, Debug)]
pub struct Antenna {
    program: Vec<Instruction>,
}

/// How a start turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    /// The signal is right for ever.
    Clock,
    /// After this many right values comes a wrong one, or the end.
    FailsAfter(usize),
}

const MAX_STEPS: usize = 50_000_000;
/// What an `out` costs, since its state has to be remembered.
const OUT_STEPS: usize = 20;
const TOO_SLOW: &str = "no start is proved to give a clock signal within 50 million steps";

impl Puzzle for Antenna {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 25;
    const NAME: &str = "clock-signal";
    const TITLE: &str = "Clock Signal";
    const SUMMARY: &str = "Find the input that makes an assembly program send 0 and 1 in turn";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_known = |it: &_| !matches!(it, Instruction::Tgl(_));
        let instruction = checked(instruction, "this day has no `tgl`", is_known);
        Ok(Self { program: parse::all(input, lines(instruction))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.lowest_start()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Antenna {
    fn lowest_start(&self) -> Result<i64> {
        let has_out = self.program.iter().any(|it| matches!(it, Instruction::Out(_)));
        ensure!(has_out, "the program has no `out`, so it sends nothing");
        let mut budget = budget();
        let mut start = 1;
        while self.verdict(start, &mut budget)? != Verdict::Clock {
            start += 1;
        }
        Ok(start)
    }

    /// Runs the program until its signal goes wrong or is sure to repeat.
    fn verdict(&self, start: i64, budget: &mut Budget) -> Result<Verdict> {
        let mut machine = Machine::new(&self.program, [start, 0, 0, 0]);
        let mut seen = FastSet::default();
        let mut due = 0;
        while let Some(value) = next_value(&mut machine, budget)? {
            if value != due {
                break;
            }
            if !seen.insert((machine.address(), machine.registers(), due)) {
                return Ok(Verdict::Clock);
            }
            due = 1 - due;
        }
        Ok(Verdict::FailsAfter(seen.len()))
    }
}

/// Runs to just after the next `out`, and returns what that sends, unless the program ends first.
fn next_value(machine: &mut Machine<'_>, budget: &mut Budget) -> Result<Option<i64>> {
    while let Some(instruction) = machine.instruction() {
        machine.advance()?;
        if let Instruction::Out(value) = instruction {
            budget.spend(OUT_STEPS)?;
            return Ok(Some(machine.value(value)));
        }
        budget.spend(1)?;
    }
    Ok(None)
}

fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!(TOO_SLOW))
}
