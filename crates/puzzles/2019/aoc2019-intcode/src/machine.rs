//! The interpreter.

use std::collections::VecDeque;

use common::prelude::*;

use crate::sprint::{MAX_SPRINT, Registers, Sprint};
use crate::{Instruction, Mode, Op, Parameter};

/// The size of a [`budget`].
pub const MAX_STEPS: usize = 100_000_000;
pub(crate) const MAX_MEMORY: usize = 16_000_000;
/// Zeros after the last word in use, so that a stack there seldom has to make the memory larger.
const SPARE_WORDS: usize = 64;
/// The most words that [`Machine::drain`] collects.
const MAX_OUTPUTS: usize = 4_000_000;

/// The steps that all the machines of one part may take between them.
pub fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!("the program is past a work limit, and may never end"))
}

/// Why a machine has stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It has output this word.
    Output(i64),
    /// It wants a word of input, and none is waiting. It asks again when it is resumed.
    NeedsInput,
    /// The program has ended.
    Halted,
}

/// A running program.
#[derive(Debug)]
pub struct Machine {
    memory: Vec<i64>,
    registers: Registers,
    input: VecDeque<i64>,
}

impl Machine {
    pub(crate) fn new(words: &[i64]) -> Self {
        let memory = [words, &[0; SPARE_WORDS]].concat();
        Self { memory, registers: Registers::default(), input: VecDeque::new() }
    }

    /// A copy that runs on by itself. This stands in for `clone`, so that the memory is paid for.
    pub fn fork(&self, budget: &mut Budget) -> Result<Self> {
        budget.spend(self.memory.len() + self.input.len())?;
        Ok(Self { memory: self.memory.clone(), input: self.input.clone(), ..*self })
    }

    /// Adds a word to the end of the input.
    pub fn send(&mut self, word: i64) {
        self.input.push_back(word);
    }

    /// Adds a line of text to the input, as character codes with a newline after them.
    pub fn send_line(&mut self, line: &str) {
        self.input.extend(line.bytes().chain([b'\n']).map(i64::from));
    }

    /// Runs until there is something for the caller to do.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Stop> {
        loop {
            if let Some(stop) = self.step(budget)? {
                return Ok(stop);
            }
        }
    }

    fn step(&mut self, budget: &mut Budget) -> Result<Option<Stop>> {
        let stop = self.fetch().and_then(|instruction| self.execute(&instruction, budget));
        stop.with_context(|| self.place())
    }

    fn place(&self) -> String {
        format!("at address {}", self.registers.pointer)
    }

    /// Runs until the next output. It is `None` if the program halts first.
    pub fn receive(&mut self, budget: &mut Budget) -> Result<Option<i64>> {
        match self.run(budget)? {
            Stop::Output(word) => Ok(Some(word)),
            Stop::NeedsInput => bail!("the program asks for input when it should give output"),
            Stop::Halted => Ok(None),
        }
    }

    /// Runs until the program needs input or halts, and returns what it has output on the way.
    pub fn drain(&mut self, budget: &mut Budget) -> Result<Vec<i64>> {
        let mut outputs = Vec::new();
        self.drain_into(&mut outputs, usize::MAX, budget)?;
        Ok(outputs)
    }

    /// Like [`drain`](Self::drain), but adds to `outputs`, and pauses after `steps` instructions. The
    /// result is whether the program has come to need input or to halt by then.
    pub fn drain_into(
        &mut self,
        outputs: &mut Vec<i64>,
        mut steps: usize,
        budget: &mut Budget,
    ) -> Result<bool> {
        while steps > 0 {
            let allowed = steps.min(MAX_SPRINT);
            let taken = self.sprint(outputs, allowed);
            budget.spend(taken).with_context(|| self.place())?;
            ensure!(outputs.len() <= MAX_OUTPUTS, "the program outputs over {MAX_OUTPUTS} words");
            steps -= taken;
            if taken < allowed {
                if self.is_stopped() {
                    budget.spend(1).with_context(|| self.place())?;
                    return Ok(true);
                }
                steps -= 1;
                match self.step(budget)? {
                    None => {}
                    Some(Stop::Output(word)) => outputs.push(word),
                    Some(Stop::NeedsInput | Stop::Halted) => return Ok(true),
                }
            }
        }
        Ok(false)
    }

    /// Knows the usual ways to halt and to wait for input, which is quicker than decoding them.
    fn is_stopped(&self) -> bool {
        match self.peek(self.registers.pointer) {
            3 | 203 => self.input.is_empty(),
            word => word == Op::Halt as i64,
        }
    }

    /// Carries out up to `steps` ordinary instructions, and returns how many.
    fn sprint(&mut self, outputs: &mut Vec<i64>, steps: usize) -> usize {
        let input = &mut self.input;
        let mut sprint = Sprint { input, outputs, registers: self.registers, steps_left: steps };
        let length = self.memory.len().min(MAX_MEMORY);
        sprint.run(&mut self.memory[..length]);
        self.registers = sprint.registers;
        steps - sprint.steps_left
    }

    /// Like [`drain`](Self::drain), for a program that prints text. It may end with one word that is
    /// too large for a character, which comes second in the result.
    pub fn drain_text(&mut self, budget: &mut Budget) -> Result<(String, Option<i64>)> {
        let mut words = self.drain(budget)?;
        let number = words.pop_if(|last| *last > 127);
        Ok((text(&words)?, number))
    }

    /// Whether the next instruction is the one that ends the program.
    pub fn has_halted(&self) -> bool {
        Op::of(self.peek(self.registers.pointer) % 100) == Some(Op::Halt)
    }

    /// The address of the next instruction.
    pub fn pointer(&self) -> usize {
        self.registers.pointer
    }

    /// The relative base.
    pub fn base(&self) -> i64 {
        self.registers.base
    }

    /// The word at an address.
    #[inline]
    pub fn peek(&self, address: usize) -> i64 {
        self.memory.get(address).copied().unwrap_or(0)
    }

    /// Changes the word at an address.
    #[inline]
    pub fn poke(&mut self, address: usize, word: i64, budget: &mut Budget) -> Result<()> {
        if address >= self.memory.len() {
            let length = address + SPARE_WORDS;
            budget.spend(length - self.memory.len())?;
            self.memory.resize(length, 0);
        }
        self.memory[address] = word;
        Ok(())
    }

    /// Decodes the next instruction.
    #[inline]
    pub fn fetch(&self) -> Result<Instruction> {
        let at = self.registers.pointer;
        Instruction::decode([
            self.peek(at),
            self.peek(at + 1),
            self.peek(at + 2),
            self.peek(at + 3),
        ])
    }

    /// Carries out the next instruction, and says why the machine stops there, if it does.
    #[inline]
    pub fn execute(&mut self, next: &Instruction, budget: &mut Budget) -> Result<Option<Stop>> {
        budget.spend(1)?;
        let [a, b, target] = next.parameters;
        let mut stop = None;
        match next.op {
            Op::Add => {
                let sum = self.read(a)?.checked_add(self.read(b)?).or_overflow()?;
                self.write(target, sum, budget)?;
            }
            Op::Multiply => {
                let product = self.read(a)?.checked_mul(self.read(b)?).or_overflow()?;
                self.write(target, product, budget)?;
            }
            Op::Input => match self.input.pop_front() {
                Some(word) => self.write(a, word, budget)?,
                None => return Ok(Some(Stop::NeedsInput)),
            },
            Op::Output => stop = Some(Stop::Output(self.read(a)?)),
            Op::JumpIfTrue | Op::JumpIfFalse => {
                let is_true = self.read(a)? != 0;
                if is_true == (next.op == Op::JumpIfTrue) {
                    self.registers.pointer = to_address(self.read(b)?)?;
                    return Ok(None);
                }
            }
            Op::LessThan => self.write(target, (self.read(a)? < self.read(b)?).into(), budget)?,
            Op::Equals => self.write(target, (self.read(a)? == self.read(b)?).into(), budget)?,
            Op::AdjustBase => {
                let base = self.base().checked_add(self.read(a)?);
                self.registers.base = base.or_overflow()?;
            }
            Op::Halt => return Ok(Some(Stop::Halted)),
        }
        self.registers.pointer += next.size();
        Ok(stop)
    }

    /// The value of a parameter.
    #[inline]
    pub fn read(&self, parameter: Parameter) -> Result<i64> {
        match parameter.mode {
            Mode::Immediate => Ok(parameter.word),
            Mode::Position | Mode::Relative => Ok(self.peek(self.address(parameter)?)),
        }
    }

    #[inline]
    fn write(&mut self, target: Parameter, word: i64, budget: &mut Budget) -> Result<()> {
        self.poke(self.address(target)?, word, budget)
    }

    /// The address that a parameter stands for.
    #[inline]
    pub fn address(&self, Parameter { mode, word }: Parameter) -> Result<usize> {
        match mode {
            Mode::Position => to_address(word),
            Mode::Relative => to_address(self.registers.base.checked_add(word).or_overflow()?),
            Mode::Immediate => bail!("a parameter that is written to is in immediate mode"),
        }
    }
}

/// The text that these outputs spell.
pub fn text(words: &[i64]) -> Result<String> {
    let character = |&word: &i64| match u8::try_from(word) {
        Ok(byte @ (b'\n' | b' '..=b'~')) => Ok(char::from(byte)),
        _ => bail!("the program outputs {word} where text should be"),
    };
    words.iter().map(character).collect()
}

#[inline]
fn to_address(word: i64) -> Result<usize> {
    let address = usize::try_from(word).ok().filter(|&address| address < MAX_MEMORY);
    address.with_context(|| format!("{word} is outside the memory of {MAX_MEMORY} words"))
}
