//! The working behind an answer, as plain text.

use std::fmt::Display;

use crate::{Answer, Part, Point, Result, Solver};

/// Characters that a line may have before it is cut.
const WIDTH: usize = 110;

/// What stands before each line of a part.
const INDENT: &str = "  ";

/// Collects a puzzle's working. Long lines, lists and drawings are cut to keep it near one screen.
///
/// ```
/// use common::{Explanation, Part};
///
/// let mut out = Explanation::new(&[Part::One]);
/// out.part(Part::One, |out| {
///     out.table(["day", "fish"], [[1, 5], [80, 5934]], 10);
///     Ok(())
/// });
/// assert_eq!(out.finish(), "Part 1\n  day  fish\n    1     5\n   80  5934\n");
/// ```
#[derive(Debug)]
pub struct Explanation {
    text: String,
    parts: Vec<Part>,
    /// The sections that were written to their end, and where in the text that is.
    ends: Vec<(Part, usize)>,
    indent: &'static str,
    is_abridged: bool,
}

impl Explanation {
    /// An empty explanation that will hold the working for these parts.
    pub fn new(parts: &[Part]) -> Self {
        Self {
            text: String::new(),
            parts: parts.to_vec(),
            ends: Vec::new(),
            indent: "",
            is_abridged: true,
        }
    }

    /// An explanation in which no line, list or drawing is cut.
    pub fn unabridged(parts: &[Part]) -> Self {
        Self { is_abridged: false, ..Self::new(parts) }
    }

    /// How many of something to show: `most`, or any number if this is unabridged.
    pub fn limit(&self, most: usize) -> usize {
        if self.is_abridged { most } else { usize::MAX }
    }

    /// Adds a section for one part, if that part was asked for. `--explain` ends it with the part's
    /// answer, and an error ends it with the reason.
    pub fn part(&mut self, part: Part, write: impl FnOnce(&mut Self) -> Result<()>) {
        if self.begin(part) {
            let outcome = write(self);
            self.end(part, outcome);
        }
    }

    /// Adds a line, or several.
    pub fn line(&mut self, text: impl Display) {
        self.write(&text);
    }

    // The generic methods hand their work to ones like this, which are compiled once for all days.
    fn write(&mut self, text: &dyn Display) {
        for line in text.to_string().split('\n') {
            let line = format!("{}{line}", self.indent);
            let line = line.trim_end();
            match line.char_indices().nth(self.limit(WIDTH)) {
                Some((cut, _)) => self.text.extend([&line[..cut], "…\n"]),
                None => self.text.extend([line, "\n"]),
            }
        }
    }

    /// Adds a blank line, unless there is nothing to separate.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Adds a line for each of the first `most` items, and counts the rest.
    pub fn list(&mut self, items: impl IntoIterator<Item: Display>, most: usize) {
        let mut count = 0;
        for item in items {
            if count < self.limit(most) {
                self.write(&item);
            }
            count += 1;
        }
        self.more(count, most);
    }

    /// Adds the first `most` rows in columns, and counts the rest. Numbers line up on the right.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [impl Display; N]>,
        most: usize,
    ) {
        let mut cells = Vec::new();
        let mut count = 0;
        for row in rows {
            if count < self.limit(most) {
                for cell in &row {
                    cells.push((cell as &dyn Display).to_string());
                }
            }
            count += 1;
        }
        self.columns(&headings, &cells);
        self.more(count, most);
    }

    /// Adds a map with one character for each cell, or the top left corner of a large one.
    pub fn drawing(&mut self, width: usize, height: usize, cell: impl Fn(Point) -> char) {
        self.draw(width, height, &cell);
    }

    fn draw(&mut self, width: usize, height: usize, cell: &dyn Fn(Point) -> char) {
        let (columns, rows) =
            (width.min(self.limit(80)), if height > self.limit(25) { 12 } else { height });
        for y in 0..rows {
            self.line((0..columns).map(|x| cell(Point { x, y })).collect::<String>());
        }
        if (columns, rows) != (width, height) {
            self.line(format_args!("(the top left {columns}×{rows} of {width}×{height})"));
        }
    }

    /// The text, with a newline after every line.
    pub fn finish(self) -> String {
        self.text
    }

    /// The text, with the solver's answer at the end of each part.
    pub(crate) fn finish_with_answers(mut self, solver: &dyn Solver) -> String {
        self.indent = INDENT;
        for (part, end) in std::mem::take(&mut self.ends).into_iter().rev() {
            let later = self.text.split_off(end);
            match solver.solve(part).map(Answer::text) {
                Ok(Some(rows)) if rows.contains('\n') => {
                    self.line("Answer:");
                    self.list(rows.lines(), 12);
                }
                Ok(Some(answer)) => self.line(format_args!("Answer: {answer}")),
                Ok(None) => {}
                Err(error) => self.line(format_args!("No answer: {error:#}")),
            }
            self.text += &later;
        }
        self.text
    }

    /// Starts a part's section, if that part was asked for.
    fn begin(&mut self, part: Part) -> bool {
        let is_wanted = self.parts.contains(&part);
        if is_wanted {
            self.gap();
            self.line(format_args!("Part {part}"));
            self.indent = INDENT;
        }
        is_wanted
    }

    fn end(&mut self, part: Part, outcome: Result<()>) {
        match outcome {
            Ok(()) => self.ends.push((part, self.text.len())),
            Err(error) => self.line(format_args!("No answer: {error:#}")),
        }
        self.indent = "";
    }

    /// Lays out `cells`, which come row by row, under their headings.
    fn columns(&mut self, headings: &[&str], cells: &[String]) {
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || c == '-');
        let mut rows = vec![Vec::new(); 1 + cells.len() / headings.len().max(1)];
        for (index, &heading) in headings.iter().enumerate() {
            let below = cells.iter().skip(index).step_by(headings.len()).map(String::as_str);
            let is_numeric = below.clone().all(is_number);
            let column = std::iter::once(heading).chain(below);
            let width =
                column.clone().map(|cell| cell.chars().count()).max().unwrap_or(0).min(WIDTH);
            for (row, cell) in rows.iter_mut().zip(column) {
                row.push(if is_numeric {
                    format!("{cell:>width$}")
                } else {
                    format!("{cell:width$}")
                });
            }
        }
        for row in rows {
            self.line(row.join("  "));
        }
    }

    /// Says how many of `count` items were left out.
    fn more(&mut self, count: usize, most: usize) {
        let left_out = count.saturating_sub(self.limit(most));
        if left_out > 0 {
            self.line(format_args!("… and {left_out} more"));
        }
    }
}
