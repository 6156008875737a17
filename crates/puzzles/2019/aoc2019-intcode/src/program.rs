//! A program, as it stands in an input.

use common::parse::{self, integer, list};
use common::prelude::*;

use crate::{Instruction, Machine, Stop};

const MAX_FAULTY_STEPS: usize = 2_000_000;

/// The words of a program. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    words: Vec<i64>,
}

impl Program {
    /// Reads one line of numbers with commas between them.
    pub fn parse(input: &str) -> Result<Self> {
        Ok(Self { words: parse::all(input, list(",", integer))? })
    }

    /// Its words.
    pub fn words(&self) -> &[i64] {
        &self.words
    }

    /// A machine that is about to run the program from its start.
    pub fn boot(&self, budget: &mut Budget) -> Result<Machine> {
        budget.spend(self.words.len())?;
        Ok(Machine::new(&self.words))
    }

    /// Runs the program on these inputs until it halts, and returns all that it has output.
    pub fn outputs(&self, inputs: &[i64], budget: &mut Budget) -> Result<Vec<i64>> {
        let mut machine = self.boot(budget)?;
        for &word in inputs {
            machine.send(word);
        }
        let outputs = machine.drain(budget)?;
        ensure!(machine.has_halted(), "the program asks for more input than this puzzle gives it");
        Ok(outputs)
    }

    /// The outputs of a faulty machine, which carries out what `misread` makes of each instruction.
    pub fn misread_outputs(
        &self,
        input: i64,
        misread: fn(&Machine, Instruction) -> Result<Instruction>,
    ) -> Result<Vec<i64>> {
        let mut budget = Budget::new(MAX_FAULTY_STEPS, || anyhow!("the faulty machine runs on"));
        let mut machine = self.boot(&mut budget)?;
        machine.send(input);
        let mut outputs = Vec::new();
        loop {
            let instruction = misread(&machine, machine.fetch()?)?;
            match machine.execute(&instruction, &mut budget)? {
                None => {}
                Some(Stop::Output(word)) => outputs.push(word),
                Some(Stop::NeedsInput | Stop::Halted) => return Ok(outputs),
            }
        }
    }
}
