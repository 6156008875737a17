//! The working: the password after each operation.

use common::prelude::*;

use crate::{Scrambler, text};

/// How many operations are shown.
const SHOWN: usize = 20;

impl Explain for Scrambler {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let mut letters = self.password.to_vec();
            out.line(format_args!("From {}:", text(&letters)));
            let rows = (1_usize..).zip(&self.operations).map(|(line, operation)| {
                operation.apply(&mut letters);
                [line.to_string(), operation.to_string(), text(&letters)]
            });
            out.table(["line", "operation", "gives"], rows, SHOWN);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut letters = self.scrambled()?.to_vec();
            out.line(format_args!("From {}, starting at the last line:", text(&letters)));
            let rows = self.operations.iter().enumerate().rev().map(|(index, operation)| {
                let inverse = operation.inverse(&letters);
                inverse.apply(&mut letters);
                [
                    (index + 1).to_string(),
                    operation.to_string(),
                    inverse.to_string(),
                    text(&letters),
                ]
            });
            out.table(["line", "operation", "undone by", "gives"], rows, SHOWN);
            Ok(())
        });
    }
}
