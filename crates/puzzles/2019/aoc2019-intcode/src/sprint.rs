//! The interpreter's fast path, for instructions at which nothing unusual happens.
//!
//! [`Machine::execute`](crate::Machine::execute) spends most of its time on taking an instruction's
//! first word apart. But only 98 such words are in common use. So [`step`] has that word as a constant,
//! and the compiler makes a copy of it for each, with the decoding already done. The copy for 1002 is
//!
//! ```text
//! memory[target] = memory[a] * b
//! look up the copy for the next instruction, and jump to it
//! ```
//!
//! This is called [threaded code]. It keeps all the checks. If one fails, the sprint ends before the
//! instruction has changed anything. Then `execute` takes over, to make the memory larger or to say
//! what is wrong.
//!
//! [threaded code]: https://en.wikipedia.org/wiki/Threaded_code

use std::collections::VecDeque;

use crate::machine::MAX_MEMORY;
use crate::{Mode, Op};

/// The most instructions in one sprint. Each copy of `step` ends by calling the next. An optimised build
/// turns those tail calls into jumps, and in any other this keeps the stack small.
pub(crate) const MAX_SPRINT: usize = 500;

/// The two numbers that a machine keeps besides its memory.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Registers {
    /// The address of the next instruction.
    pub pointer: usize,
    pub base: i64,
}

/// A sprint's input and output, and how it has ended.
pub(crate) struct Sprint<'a> {
    pub input: &'a mut VecDeque<i64>,
    pub outputs: &'a mut Vec<i64>,
    pub registers: Registers,
    pub steps_left: usize,
}

/// These are separate arguments so that they can stay in the processor's own registers.
type Step = fn(&mut [i64], Registers, usize, &mut Sprint);

/// The words' remainders by this are all different, which makes them a perfect hash.
const SLOTS: usize = 1024;

/// A table with the copy of `step` for each word. The other slots end the sprint.
macro_rules! steps_for {
    ($($word:literal)*) => {{
        let mut steps = [finish as Step; SLOTS];
        $(steps[$word % SLOTS] = step::<$word>;)*
        steps
    }};
}

static STEPS: [Step; SLOTS] = steps_for! {
        1   101   201  1001  1101  1201  2001  2101  2201
    20001 20101 20201 21001 21101 21201 22001 22101 22201
        2   102   202  1002  1102  1202  2002  2102  2202
    20002 20102 20202 21002 21102 21202 22002 22102 22202
        7   107   207  1007  1107  1207  2007  2107  2207
    20007 20107 20207 21007 21107 21207 22007 22107 22207
        8   108   208  1008  1108  1208  2008  2108  2208
    20008 20108 20208 21008 21108 21208 22008 22108 22208
        5   105   205  1005  1105  1205  2005  2105  2205
        6   106   206  1006  1106  1206  2006  2106  2206
        3   203     4   104   204     9   109   209
};

impl Sprint<'_> {
    /// Runs until something is unusual, or no steps are left.
    #[inline]
    pub fn run(&mut self, memory: &mut [i64]) {
        go_on(memory, self.registers, self.steps_left, self);
    }
}

#[inline(always)]
fn go_on(memory: &mut [i64], registers: Registers, steps_left: usize, sprint: &mut Sprint) {
    match memory.get(registers.pointer) {
        // The cast may lose bits, since `step` checks the whole word.
        Some(&first) if steps_left > 0 => {
            STEPS[first as usize % SLOTS](memory, registers, steps_left, sprint);
        }
        _ => finish(memory, registers, steps_left, sprint),
    }
}

#[cold]
#[inline(never)]
fn finish(_: &mut [i64], registers: Registers, steps_left: usize, sprint: &mut Sprint) {
    sprint.registers = registers;
    sprint.steps_left = steps_left;
}

/// Carries out an instruction whose first word is `FIRST`, and goes on to the next.
fn step<const FIRST: i64>(
    memory: &mut [i64],
    registers: Registers,
    steps_left: usize,
    sprint: &mut Sprint,
) {
    let mut core = Core { memory, base: registers.base };
    match core.execute::<FIRST>(registers.pointer, sprint) {
        Some(next) => go_on(memory, next, steps_left - 1, sprint),
        None => finish(memory, registers, steps_left, sprint),
    }
}

/// What it takes to follow a parameter.
struct Core<'a> {
    memory: &'a mut [i64],
    base: i64,
}

impl Core<'_> {
    /// The registers after the instruction at `pointer`, or `None` if it is left to the caller.
    #[inline(always)]
    fn execute<const FIRST: i64>(
        &mut self,
        pointer: usize,
        sprint: &mut Sprint,
    ) -> Option<Registers> {
        let &[first, a, b, target] = self.memory.get(pointer..pointer + 4)? else { return None };
        if first != FIRST {
            return None;
        }
        let op = const { Op::of(FIRST % 100).unwrap() };
        let a = (const { Mode::of(FIRST / 100 % 10).unwrap() }, a);
        let b = (const { Mode::of(FIRST / 1000 % 10).unwrap() }, b);
        let target = (const { Mode::of(FIRST / 10_000).unwrap() }, target);
        let mut next = pointer + 1 + op.arity();
        match const { Op::of(FIRST % 100).unwrap() } {
            Op::Add => *self.cell(target)? = self.read(a)?.checked_add(self.read(b)?)?,
            Op::Multiply => *self.cell(target)? = self.read(a)?.checked_mul(self.read(b)?)?,
            Op::Input => {
                let cell = self.cell(a)?;
                *cell = sprint.input.pop_front()?;
            }
            Op::Output => sprint.outputs.push(self.read(a)?),
            Op::JumpIfTrue | Op::JumpIfFalse => {
                let is_true = self.read(a)? != 0;
                if is_true == matches!(op, Op::JumpIfTrue) {
                    next = as_index(self.read(b)?).filter(|&to| to < self.memory.len())?;
                }
            }
            Op::LessThan => *self.cell(target)? = (self.read(a)? < self.read(b)?).into(),
            Op::Equals => *self.cell(target)? = (self.read(a)? == self.read(b)?).into(),
            Op::AdjustBase => self.base = self.base.checked_add(self.read(a)?)?,
            Op::Halt => return None,
        }
        Some(Registers { pointer: next, base: self.base })
    }

    #[inline(always)]
    fn read(&self, (mode, word): (Mode, i64)) -> Option<i64> {
        if matches!(mode, Mode::Immediate) {
            return Some(word);
        }
        let address = self.address((mode, word))?;
        if let Some(&value) = self.memory.get(address) {
            return Some(value);
        }
        std::hint::cold_path();
        (address < MAX_MEMORY).then_some(0)
    }

    #[inline(always)]
    fn cell(&mut self, parameter: (Mode, i64)) -> Option<&mut i64> {
        self.memory.get_mut(self.address(parameter)?)
    }

    #[inline(always)]
    fn address(&self, (mode, word): (Mode, i64)) -> Option<usize> {
        match mode {
            Mode::Position => as_index(word),
            Mode::Relative => as_index(self.base.checked_add(word)?),
            Mode::Immediate => None,
        }
    }
}

/// Read without its sign, a negative word is huge. So one bounds check deals with both ends of the memory.
#[inline(always)]
fn as_index(word: i64) -> Option<usize> {
    word.cast_unsigned().try_into().ok()
}
