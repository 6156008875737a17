//! The working behind an answer, as plain text.

use std::fmt::Display;

use crate::text::join;
use crate::{Part, Point, Result};

/// Characters that a line may have before it is cut.
const WIDTH: usize = 110;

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
    indent: &'static str,
    is_abridged: bool,
}

impl Explanation {
    /// An empty explanation that will hold the working for these parts.
    pub fn new(parts: &[Part]) -> Self {
        Self { text: String::new(), parts: parts.to_vec(), indent: "", is_abridged: true }
    }

    /// An explanation in which no line, list or drawing is cut.
    pub fn unabridged(parts: &[Part]) -> Self {
        Self { is_abridged: false, ..Self::new(parts) }
    }

    /// How many of something to show: `most`, or any number if this is unabridged.
    pub fn limit(&self, most: usize) -> usize {
        if self.is_abridged { most } else { usize::MAX }
    }

    /// Adds a section for one part, if that part was asked for. An error ends it with the reason.
    pub fn part(&mut self, part: Part, write: impl FnOnce(&mut Self) -> Result<()>) {
        if !self.parts.contains(&part) {
            return;
        }
        self.gap();
        self.line(format_args!("Part {part}"));
        self.indent = "  ";
        if let Err(error) = write(self) {
            self.line(format_args!("No answer: {error:#}"));
        }
        self.indent = "";
    }

    /// Adds a line, or several.
    pub fn line(&mut self, text: impl Display) {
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
        // Some iterators yield more after their first `None`.
        let mut items = items.into_iter().fuse();
        for item in items.by_ref().take(self.limit(most)) {
            self.line(item);
        }
        self.more(items.count());
    }

    /// Adds the first `most` rows in columns, and counts the rest. Numbers line up on the right.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [impl Display; N]>,
        most: usize,
    ) {
        let mut rows = rows.into_iter().fuse();
        let mut cells = vec![headings.map(str::to_owned)];
        cells.extend(
            rows.by_ref().take(self.limit(most)).map(|row| row.map(|cell| cell.to_string())),
        );
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || c == '-');
        let columns: [(usize, bool); N] = std::array::from_fn(|column| {
            let width = cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            (width.min(WIDTH), cells[1..].iter().all(|row| is_number(&row[column])))
        });
        for row in &cells {
            let padded = row.iter().zip(columns).map(|(cell, (width, numeric))| {
                if numeric { format!("{cell:>width$}") } else { format!("{cell:width$}") }
            });
            self.line(join(padded, "  "));
        }
        self.more(rows.count());
    }

    /// Adds a map with one character for each cell, or the top left corner of a large one.
    pub fn drawing(&mut self, width: usize, height: usize, cell: impl Fn(Point) -> char) {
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

    fn more(&mut self, left_out: usize) {
        if left_out > 0 {
            self.line(format_args!("… and {left_out} more"));
        }
    }
}
