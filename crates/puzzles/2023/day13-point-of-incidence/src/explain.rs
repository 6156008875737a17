//! The working: each pattern's mirror, and its smudge.

use common::prelude::*;

use crate::{Line, Pattern, Valley, mirror};

impl Explain for Valley {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Patterns, rows and columns are counted from 1.");
        for (part, smudges) in Part::BOTH.into_iter().zip(0..) {
            out.part(part, |out| {
                let patterns = self.patterns.iter().zip(self.folds()?);
                let rows = (1_usize..).zip(patterns).map(|(number, (pattern, folds))| {
                    let (score, mirror) = match mirror(folds, smudges) {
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
    let (rows, before, kind, other) = match line {
        Line::Horizontal(rows) => (pattern, rows, "row", "column"),
        Line::Vertical(columns) => (&pattern.transposed(), columns, "column", "row"),
    };
    let smudge = (1..=before).rev().zip(before + 1..=rows.height()).find_map(|(near, far)| {
        let place =
            1 + rows.row(near - 1).iter().zip(rows.row(far - 1)).position(|(a, b)| a != b)?;
        Some(format!("; {kind}s {near} and {far} differ in {other} {place}"))
    });
    format!("after {kind} {before}{}", smudge.unwrap_or_default())
}
