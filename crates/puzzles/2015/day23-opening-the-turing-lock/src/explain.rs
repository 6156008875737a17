//! The working: the first steps, and the value of `a` each time that `b` goes up.

use std::fmt;

use common::prelude::*;
use common::text::{counted, join};

use crate::{A, B, Computer, Instruction, execute};

const STEPS_SHOWN: usize = 12;
const VALUES_SHOWN: usize = 16;

impl Explain for Computer {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| trace(self, part, out));
        }
    }
}

fn trace(computer: &Computer, part: Part, out: &mut Explanation) -> Result<()> {
    let mut rows = Vec::new();
    let mut values = Vec::new();
    let mut line = 1;
    let mut steps = 0;
    let mut highest = 0;
    let [a, b] = computer.run(part, |instruction, registers| {
        let offset = execute(instruction, registers)?;
        let [a, b] = *registers;
        if steps < STEPS_SHOWN {
            rows.push([line.to_string(), instruction.to_string(), a.to_string(), b.to_string()]);
        }
        if instruction == Instruction::Increment(B) && values.len() < VALUES_SHOWN {
            values.push(a);
        }
        line += i64::from(offset);
        steps += 1;
        highest = highest.max(registers[A]);
        Ok(offset)
    })?;

    out.line("The first steps, with the registers after each:");
    out.table(["line", "instruction", "a", "b"], rows, STEPS_SHOWN);
    if !values.is_empty() {
        out.line("Register a, the first times that `inc b` runs:");
        out.list(values.chunks(8).map(|line| join(line, " ")), 2);
    }
    let steps = counted(steps, "step");
    out.line(format_args!("It ends after {steps}, with a={a} b={b}. The highest a is {highest}."));
    Ok(())
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |register| if register == A { 'a' } else { 'b' };
        match *self {
            Self::Halve(r) => write!(f, "hlf {}", name(r)),
            Self::Triple(r) => write!(f, "tpl {}", name(r)),
            Self::Increment(r) => write!(f, "inc {}", name(r)),
            Self::Jump(offset) => write!(f, "jmp {offset:+}"),
            Self::JumpIfEven(r, offset) => write!(f, "jie {}, {offset:+}", name(r)),
            Self::JumpIfOne(r, offset) => write!(f, "jio {}, {offset:+}", name(r)),
        }
    }
}
