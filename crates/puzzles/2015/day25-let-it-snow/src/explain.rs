//! The working: where the code stands in the order of filling, and the codes just before it.

use common::prelude::*;

use crate::{FACTOR, FIRST_CODE, MODULUS, Place, code};

impl Explain for Place {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let Self { row, column } = *self;
            let (diagonal, steps) = (self.diagonal(), self.steps());
            let own = u128::from(column - 1);
            out.line(format_args!("Row {row}, column {column} lies on diagonal {diagonal}."));
            out.line(format_args!(
                "Codes before it: {} on earlier diagonals + {own} on its own = {steps}",
                steps - own
            ));
            out.line(format_args!("So it is {FIRST_CODE} × {FACTOR}^{steps}, modulo {MODULUS}."));
            out.line("The last codes on the way, counting from 1:");
            let last = steps.saturating_sub(2)..=steps;
            out.table(["number", "code"], last.map(|step| [step + 1, code(step).into()]), 3);
            Ok(())
        });
    }
}
