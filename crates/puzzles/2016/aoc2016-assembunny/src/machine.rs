//! What the instructions do.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use common::prelude::*;

use crate::{Instruction, Register, Value};

/// A program that is running. Index it with a [`Register`] to read or change that.
#[derive(Clone, Debug)]
pub struct Machine<'a> {
    /// Copy on write: the machine gets a program of its own at the first toggle.
    program: Cow<'a, [Instruction]>,
    address: usize,
    registers: [i64; 4],
}

impl<'a> Machine<'a> {
    /// A machine at the start of a program, with these values in `a` to `d`.
    pub fn new(program: &'a [Instruction], registers: [i64; 4]) -> Self {
        Self { program: Cow::Borrowed(program), address: 0, registers }
    }

    /// The program, with the toggles so far.
    #[inline]
    pub fn program(&self) -> &[Instruction] {
        &self.program
    }

    /// The place of the next instruction, counting from 0.
    #[inline]
    pub fn address(&self) -> usize {
        self.address
    }

    /// The values of `a` to `d`.
    #[inline]
    pub fn registers(&self) -> [i64; 4] {
        self.registers
    }

    /// The next instruction, unless the program has ended.
    #[inline]
    pub fn instruction(&self) -> Option<Instruction> {
        self.program.get(self.address).copied()
    }

    /// What an operand stands for now.
    #[inline]
    pub fn value(&self, value: Value) -> i64 {
        match value {
            Value::Register(register) => self[register],
            Value::Number(number) => number,
        }
    }

    /// The address that is `offset` lines away, if the program has an instruction there.
    #[inline]
    pub fn target(&self, offset: i64) -> Option<usize> {
        let target = self.address.checked_add_signed(offset.try_into().ok()?)?;
        (target < self.program.len()).then_some(target)
    }

    /// Runs the next instruction. It only steps over `out`, which is the caller's job.
    #[inline]
    pub fn step(&mut self) -> Result<()> {
        use Instruction::{Cpy, Dec, Inc, Jnz, Out, Tgl};

        let Some(instruction) = self.instruction() else { return Ok(()) };
        let mut offset = 1;
        match instruction {
            Cpy(x, Value::Register(r)) => self[r] = self.value(x),
            Inc(Value::Register(r)) => self.add(r, 1)?,
            Dec(Value::Register(r)) => self.add(r, -1)?,
            Jnz(x, y) if self.value(x) != 0 => offset = self.value(y),
            Tgl(x) => self.toggle(self.value(x)),
            // These include the instructions that a toggle has made invalid.
            Cpy(..) | Inc(_) | Dec(_) | Jnz(..) | Out(_) => {}
        }
        self.jump(offset);
        Ok(())
    }

    /// Adds to a register, unless the sum is past 64 bits.
    #[inline]
    pub(crate) fn add(&mut self, register: Register, amount: i128) -> Result<()> {
        let sum = i64::try_from(i128::from(self[register]) + amount);
        self[register] = sum.ok().or_overflow()?;
        Ok(())
    }

    /// Moves by some instructions. Off either end, the program has ended.
    #[inline]
    pub(crate) fn jump(&mut self, offset: i64) {
        self.address = self.target(offset).unwrap_or(self.program.len());
    }

    fn toggle(&mut self, offset: i64) {
        if let Some(target) = self.target(offset) {
            let instruction = &mut self.program.to_mut()[target];
            *instruction = instruction.toggled();
        }
    }
}

impl Index<Register> for Machine<'_> {
    type Output = i64;

    #[inline]
    fn index(&self, register: Register) -> &i64 {
        &self.registers[register as usize]
    }
}

impl IndexMut<Register> for Machine<'_> {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.registers[register as usize]
    }
}
