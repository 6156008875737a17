//! The working: each problem's numbers and result.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Operator, Worksheet, down};

impl Explain for Worksheet {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, counted from the left, in {} of numbers.",
            counted(self.problems.len(), "problem"),
            counted(self.rows.len(), "row"),
        ));
        out.part(Part::One, |out| {
            table(self, |index| self.across(index), out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let lines = self.aligned_lines()?;
            table(self, |index| down(&lines, &self.problems[index]), out);
            Ok(())
        });
    }
}

fn table<I: Iterator<Item = u64>>(
    sheet: &Worksheet,
    read: impl Fn(usize) -> I,
    out: &mut Explanation,
) {
    let rows = sheet.problems.iter().enumerate().map(|(index, problem)| {
        let symbol = match problem.operator {
            Operator::Add => " + ",
            Operator::Multiply => " * ",
        };
        let sum = join(read(index), symbol);
        let result =
            problem.operator.apply(read(index)).map_or("too large".into(), |it| it.to_string());
        [(index + 1).to_string(), sum, result]
    });
    out.table(["problem", "reads", "result"], rows, 12);
}
