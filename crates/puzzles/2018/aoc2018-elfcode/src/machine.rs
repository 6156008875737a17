//! The interpreter.

use std::ops::{Index, IndexMut};

use common::prelude::*;

use crate::{Program, REGISTERS};

const MAX_STEPS: usize = 50_000_000;

/// The steps that one run may take.
pub fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!("the program is still running at the work limit"))
}

/// A program that is being run. `machine[2]` is register 2.
#[derive(Clone, Debug)]
pub struct Machine<'a> {
    program: &'a Program,
    registers: [u64; REGISTERS],
    line: usize,
}

impl<'a> Machine<'a> {
    /// A machine at line 0, with `first` in register 0, and 0 in the others.
    pub fn new(program: &'a Program, first: u64) -> Self {
        Self { program, registers: [first, 0, 0, 0, 0, 0], line: 0 }
    }

    /// The line that is to run next, or `None` if the program has halted.
    #[inline]
    pub fn line(&self) -> Option<usize> {
        (self.line < self.program.code.len()).then_some(self.line)
    }

    /// The registers, as the last instruction left them.
    pub fn registers(&self) -> [u64; REGISTERS] {
        self.registers
    }

    /// Runs the next line, of which there must be one.
    #[inline(always)]
    pub fn step(&mut self) -> Result<()> {
        let Self { program, line, .. } = *self;
        self[program.ip] = line as u64;
        let instruction = &program.code[line];
        instruction.execute(&mut self.registers).with_context(|| format!("in `{instruction}`"))?;
        // Most lines do not jump. Asking lets the processor start on the next without waiting.
        if instruction.c != program.ip {
            self.line = line + 1;
            return Ok(());
        }
        // A value too large for `usize` is outside the program in any case.
        self.line = usize::try_from(self[program.ip]).unwrap_or(usize::MAX).saturating_add(1);
        Ok(())
    }

    /// Goes on as if this line had just run, and had not jumped.
    #[inline]
    pub fn resume_after(&mut self, line: usize) {
        let ip = self.program.ip;
        self[ip] = line as u64;
        self.line = line + 1;
    }
}

impl Index<u64> for Machine<'_> {
    type Output = u64;

    #[inline]
    fn index(&self, register: u64) -> &u64 {
        // The parser has checked every register of the program.
        &self.registers[register as usize]
    }
}

impl IndexMut<u64> for Machine<'_> {
    #[inline]
    fn index_mut(&mut self, register: u64) -> &mut u64 {
        &mut self.registers[register as usize]
    }
}
