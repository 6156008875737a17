//! The working: each pattern's mirror, and its smudge.

use common::prelude::*;

use crate::{Line, Pattern, Valley, budget};

impl Explain for Valley {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Patterns, rows and columns are counted from 1.");
        for (part, smudges) in Part::BOTH.into_iter().zip(0..) {
            out.part(part, |out| {
                let mut budget = budget();
                let rows = (1_usize..).zip(&self.patterns).map(|(number, pattern)| {
                    let (score, mirror) = match pattern.mirror(smudges, &mut budget) {
                        Ok(line) => (line.score().to_string(), describe(pattern, line)),
                        Err(error) => ("-".to_owned(), error.to_string()),
                    };
                    [number.to_string(), score, mirror]
                });
                out.table(["pattern", "score", "mirror"], rows, 20);
                Ok(())
            });
        }
    }
}

fn describe(pattern: &Pattern, line: Line) -> String {
    let (before, kind, other) = match line {
        Line::Horizontal(rows) => (rows, "row", "column"),
        Line::Vertical(columns) => (columns, "column", "row"),
    };
    let smudge = pattern.differences(line).enumerate().find_map(|(word, pairs)| {
        let (out, cells) = pairs.enumerate().find(|&(_, cells)| cells != 0)?;
        Some((out, 64 * word + cells.trailing_zeros() as usize + 1))
    });
    let smudge = smudge.map_or_else(String::new, |(out, place)| {
        let (near, far) = (before - out, before + 1 + out);
        format!("; {kind}s {near} and {far} differ in {other} {place}")
    });
    format!("after {kind} {before}{smudge}")
}
