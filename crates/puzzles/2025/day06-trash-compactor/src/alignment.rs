//! Whether the numbers still stand in the columns that they were written in.
//!
//! Trimming a file takes the spaces from the start of its first line, which moves that row left:
//!
//! ```text
//!  1 4        1 4
//! 23 5        23 5
//! *  +        *  +
//! ```
//!
//! The numbers of an official problem are *flush*: they all start in one column, or all end in one.
//! That tells how far the row has to move back.

use std::ops::Range;

use common::prelude::*;
use common::text::counted;

use crate::Worksheet;

impl Worksheet {
    /// Moves a first row that is out of line back to the right, if just one move makes all flush.
    pub(crate) fn restore_first_row(&mut self) {
        if let [indent] = self.flush_indents()[..]
            && self.stray_number(0).is_some()
        {
            let row = &mut self.rows[0];
            row.text.insert_str(0, &" ".repeat(indent));
            for span in &mut row.spans {
                *span = span.start + indent..span.end + indent;
            }
            if let Some(last) = self.problems.last_mut() {
                last.columns.end = last.columns.end.max(row.text.len());
            }
        }
    }

    /// Refuses a worksheet whose columns cannot be trusted.
    pub(crate) fn check_alignment(&self) -> Result<()> {
        if let Some((row, problem)) = self.stray_number(0) {
            bail!(
                "number {} of row {} is out of line with its operator; spaces matter here, and \
                 the row may have lost some, at its start or between its numbers",
                problem + 1,
                row + 1
            );
        }
        if let [indent, ..] = self.flush_indents()[..]
            && !self.is_flush(0)
        {
            let spaces = counted(indent, "leading space");
            bail!("the first row seems to have lost {spaces}, which would line its numbers up");
        }
        Ok(())
    }

    /// The numbers of spaces that, before a first row with none, make every problem flush.
    fn flush_indents(&self) -> Vec<usize> {
        let first = &self.rows[0].spans[0];
        let right_edge = self.rows.iter().map(|row| row.spans[0].end).fold(0, usize::max);
        let mut indents = vec![self.problems[0].columns.start, right_edge - first.end];
        indents.dedup();
        indents.retain(|&indent| {
            first.start == 0
                && indent > 0
                && self.stray_number(indent).is_none()
                && self.is_flush(indent)
        });
        indents
    }

    /// The row and the problem of the first number that is outside its problem's columns.
    fn stray_number(&self, indent: usize) -> Option<(usize, usize)> {
        let count = self.problems.len();
        (0..self.rows.len()).find_map(|row| {
            let is_stray = |&problem: &usize| {
                let span = self.span(row, problem, indent);
                let columns = &self.problems[problem].columns;
                span.start < columns.start || (problem + 1 < count && span.end > columns.end)
            };
            Some((row, (0..count).find(is_stray)?))
        })
    }

    fn is_flush(&self, indent: usize) -> bool {
        (0..self.problems.len()).all(|problem| {
            let top = self.span(0, problem, indent);
            let below = || self.rows[1..].iter().map(|row| &row.spans[problem]);
            below().all(|span| span.start == top.start) || below().all(|span| span.end == top.end)
        })
    }

    /// The columns of a number, once the first row has this many more spaces before it.
    fn span(&self, row: usize, problem: usize, indent: usize) -> Range<usize> {
        let span = &self.rows[row].spans[problem];
        let shift = if row == 0 { indent } else { 0 };
        span.start + shift..span.end + shift
    }
}
