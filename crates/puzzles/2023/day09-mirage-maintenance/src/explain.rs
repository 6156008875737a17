//! The working: the first table of differences, and how each history is extended.

use std::iter::successors;

use common::prelude::*;
use common::text::join;

use crate::Report;

impl Explain for Report {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for (number, history) in (1..).zip(self.histories.iter()).take(out.limit(1)) {
            out.line(format_args!(
                "History {number} and its differences, until they are all zero:"
            ));
            out.list(table(history).map(|row| join(row, " ")), 20);
        }

        out.part(Part::One, |out| {
            out.line("The next value is the sum of the last values of the rows:");
            let rows = self.histories.iter().map(|history| {
                let lasts: Vec<_> = table(history).map(|row| row[row.len() - 1]).collect();
                [lasts.iter().sum::<i128>().to_string(), join(lasts, " ")]
            });
            out.table(["next", "last values"], rows, 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line(
                "The value before is the first values of the rows, added and subtracted by turns:",
            );
            let rows = self.histories.iter().map(|history| {
                let firsts: Vec<_> = table(history).map(|row| row[0]).collect();
                [
                    firsts.iter().rfold(0, |below, first| first - below).to_string(),
                    join(firsts, " "),
                ]
            });
            out.table(["before", "first values"], rows, 10);
            Ok(())
        });
    }
}

/// A history and its rows of differences, up to the first that is all zero.
pub(crate) fn table(history: &[i64]) -> impl Iterator<Item = Vec<i128>> {
    let top: Vec<_> = history.iter().copied().map(i128::from).collect();
    successors(Some(top), |row| Some(row.array_windows().map(|[a, b]| b - a).collect()))
        .take_while(|row| row.iter().any(|&value| value != 0))
}
