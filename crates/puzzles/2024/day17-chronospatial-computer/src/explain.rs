//! The working: the program in words, the registers step by step, and A as it is built.

use common::prelude::*;
use common::text::join;

use crate::Opcode::{Adv, Bdv, Bst, Bxc, Bxl, Cdv, Jnz, Out};
use crate::{Computer, Instruction, decode, quine};

impl Explain for Computer {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let listing = self.program.as_chunks().0.iter().enumerate();
        let rows = listing
            .map(|(index, &it)| [(2 * index).to_string(), join(it, ","), meaning(decode(it))]);
        out.table(["address", "code", "meaning"], rows, 10);

        out.part(Part::One, |out| trace(self, out));
        out.part(Part::Two, |out| {
            let a = quine::lowest(self)?;
            let (_, shift) = quine::as_loop(&self.program)?;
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
    let output = computer.run(computer.start.a, |state, instruction| {
        state.execute(instruction)?;
        steps.push((instruction, [state.a, state.b, state.c]));
        Ok(())
    });
    let rows = steps.iter().map(|&(instruction, [a, b, c])| {
        [meaning(instruction), a.to_string(), b.to_string(), c.to_string()]
    });
    out.table(["after", "A", "B", "C"], rows, 16);
    output.map(drop)
}

fn meaning((opcode, operand): Instruction) -> String {
    let combo = ["0", "1", "2", "3", "A", "B", "C", "?"][usize::from(operand)];
    match opcode {
        Adv => format!("A = A >> {combo}"),
        Bxl => format!("B = B xor {operand}"),
        Bst => format!("B = {combo} mod 8"),
        Jnz => format!("go to {operand} unless A is 0"),
        Bxc => "B = B xor C".to_owned(),
        Out => format!("print {combo} mod 8"),
        Bdv => format!("B = A >> {combo}"),
        Cdv => format!("C = A >> {combo}"),
    }
}
