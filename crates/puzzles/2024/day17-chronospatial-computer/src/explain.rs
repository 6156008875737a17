//! The working: the program in words, the registers step by step, and A as it is built.

use common::prelude::*;
use common::text::join;

use crate::quine::{self, Loop};
use crate::{ADV, BDV, BST, BXC, BXL, Computer, Instruction, JNZ, OUT, Registers};

/// A run is traced no further, even in the unabridged working.
const LONGEST_TRACE: usize = 10_000;

impl Explain for Computer {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let listing = self.program.as_chunks().0.iter().enumerate();
        let rows =
            listing.map(|(index, &it)| [(2 * index).to_string(), join(it, ","), meaning(it)]);
        out.table(["address", "code", "meaning"], rows, 10);

        out.part(Part::One, |out| trace(self, out));
        out.part(Part::Two, |out| {
            let (a, shift) = (quine::lowest(self)?, Loop::of(&self.program)?.shift);
            out.line(format_args!("A is built from the top, {shift} bits at a time:"));
            let rows = (0..self.program.len()).rev().map(|start| {
                let top = a >> (usize::from(shift) * start);
                [top.to_string(), format!("{top:o}"), join(&self.program[start..], ",")]
            });
            out.table(["A", "in octal", "prints"], rows, 22);
            Ok(())
        });
    }
}

fn trace(computer: &Computer, out: &mut Explanation) -> Result<()> {
    let mut steps = Vec::new();
    let output = computer.run(computer.registers.a, |registers, instruction| {
        let effect = registers.execute(instruction)?;
        if steps.len() < LONGEST_TRACE {
            steps.push((instruction, *registers));
        }
        Ok(effect)
    });
    let rows = steps.iter().map(|&(instruction, Registers { a, b, c })| {
        [meaning(instruction), a.to_string(), b.to_string(), c.to_string()]
    });
    out.table(["after", "A", "B", "C"], rows, 16);
    if steps.len() == LONGEST_TRACE {
        out.line(format_args!("(the trace stops after {LONGEST_TRACE} instructions)"));
    }
    output.map(drop)
}

fn meaning([opcode, operand]: Instruction) -> String {
    let combo = ["0", "1", "2", "3", "A", "B", "C", "?"][usize::from(operand)];
    match opcode {
        ADV => format!("A = A >> {combo}"),
        BXL => format!("B = B xor {operand}"),
        BST => format!("B = {combo} mod 8"),
        JNZ => format!("go to {operand} unless A is 0"),
        BXC => "B = B xor C".to_owned(),
        OUT => format!("print {combo} mod 8"),
        BDV => format!("B = A >> {combo}"),
        _ => format!("C = A >> {combo}"),
    }
}
