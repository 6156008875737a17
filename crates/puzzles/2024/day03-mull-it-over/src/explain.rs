//! The working: the instructions that are found, with a running sum.

use std::fmt;

use common::prelude::*;
use common::text::counted;

use crate::{Instruction, Memory, switched};

impl Explain for Memory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = |wanted| self.instructions.iter().filter(|&&it| it == wanted).count();
        let (on, off) = (count(Instruction::Do), count(Instruction::Dont));
        let multiplications = counted(self.instructions.len() - on - off, "multiplication");
        out.line(format_args!("The memory holds {multiplications}."));

        for part in Part::BOTH {
            out.part(part, |out| {
                if part == Part::Two {
                    out.line(format_args!("There are {on} `do()` and {off} `don't()`."));
                }
                let mut sum = 0;
                let steps = switched(&self.instructions);
                let steps =
                    steps.filter(|(it, _)| part == Part::Two || matches!(it, Instruction::Mul(..)));
                let rows = steps.map(|(instruction, is_on)| {
                    let added = if is_on || part == Part::One { instruction.product() } else { 0 };
                    sum += added;
                    [instruction.to_string(), added.to_string(), sum.to_string()]
                });
                out.table(["instruction", "adds", "sum so far"], rows, 20);
                Ok(())
            });
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mul(a, b) => write!(f, "mul({a},{b})"),
            Self::Do => f.write_str("do()"),
            Self::Dont => f.write_str("don't()"),
        }
    }
}
