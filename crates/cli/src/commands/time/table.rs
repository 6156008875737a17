//! The timings as a table, for a terminal or for a README.

use std::time::Duration;

use common::Entry;
use common::text::join;

use super::Row;
use super::baseline::{Change, Comparison};
use crate::commands::strays::one_line;
use crate::terminal::{Tone, duration, paint};

/// A heading, a cell for each row, and a total.
pub struct Column {
    pub cells: Vec<String>,
    pub is_figures: bool,
}

impl Column {
    fn new(head: &str, rows: &[Row], cell: impl Fn(&Row) -> String, total: String) -> Self {
        let cells = [head.to_owned()].into_iter().chain(rows.iter().map(cell)).chain([total]);
        Self { cells: cells.collect(), is_figures: true }
    }

    fn words(head: &str, rows: &[Row], cell: impl Fn(&Row) -> String, total: &str) -> Self {
        Self { is_figures: false, ..Self::new(head, rows, cell, total.to_owned()) }
    }

    fn times(head: &str, rows: &[Row], time: impl Fn(&Row) -> Option<Duration>) -> Self {
        let shown = |time: Option<Duration>| time.map_or("-".into(), duration);
        let total = rows.iter().filter_map(&time).reduce(|a, b| a + b);
        Self::new(head, rows, |row| shown(time(row)), shown(total))
    }

    fn width(&self) -> usize {
        self.cells.iter().map(|cell| cell.chars().count()).max().unwrap_or_default()
    }

    fn padded(&self, line: usize) -> String {
        let (cell, width) = (&self.cells[line], self.width());
        if self.is_figures { format!("{cell:>width$}") } else { format!("{cell:width$}") }
    }
}

/// The columns that both kinds of table have.
fn columns(rows: &[Row]) -> Vec<Column> {
    let peak = |row: &Row| row.timing.peak_bytes().map_or("-".into(), bytes);
    let mut columns = vec![
        Column::words("puzzle", rows, |row| row.entry.id(), "total"),
        Column::times("parse", rows, |row| row.timing.parse()),
        Column::times("part 1", rows, |row| row.timing.parts[0]),
        Column::times("part 2", rows, |row| row.timing.parts[1]),
        Column::times("median", rows, |row| Some(row.timing.whole.median)),
        Column::new("peak heap", rows, peak, String::new()),
    ];
    if rows.iter().any(|row| row.entry.solution != Entry::BUILTIN) {
        columns.insert(1, Column::words("solution", rows, |row| row.entry.solution.into(), ""));
    }
    if rows.iter().any(|row| row.comparison.is_some()) {
        columns.push(Column::words("against baseline", rows, change, ""));
    }
    columns
}

/// Prints the table for a terminal.
pub fn show(rows: &[Row]) {
    let total: Duration = rows.iter().map(|row| row.timing.whole.median).sum();
    let share = |row: &Row| format!("{:.1}%", 100.0 * ratio(row.timing.whole.median, total));
    let mut columns = columns(rows);
    let after_median = columns.iter().take_while(|it| it.cells[0] != "peak heap").count();
    let least = Column::times("minimum", rows, |row| Some(row.timing.whole.min));
    columns.splice(
        after_median..after_median,
        [least, Column::new("share", rows, share, String::new())],
    );
    columns.push(Column::words("input", rows, |row| one_line(&row.source), ""));
    for line in 0..rows.len() + 2 {
        let text = join(columns.iter().map(|column| column.padded(line)), "  ");
        let text = text.trim_end();
        match line.checked_sub(1).and_then(|index| rows.get(index)).map(|row| &row.comparison) {
            None => out!("{}", paint(Tone::Strong, text)),
            Some(Some(Comparison::Made { change: Change::Faster, .. })) => {
                out!("{}", paint(Tone::Good, text));
            }
            Some(Some(Comparison::Made { change: Change::Slower, .. })) => {
                out!("{}", paint(Tone::Bad, text));
            }
            Some(_) => out!("{text}"),
        }
    }
}

/// The columns for a README: with titles, and without this computer's paths.
pub fn titled(rows: &[Row]) -> Vec<Column> {
    let mut columns = columns(rows);
    let title = |row: &Row| one_line(row.entry.title).replace('|', "\\|");
    columns.insert(1, Column::words("title", rows, title, ""));
    columns
}

/// The lines of a Markdown table.
pub fn markdown(columns: &[Column]) -> Vec<String> {
    let rule = |column: &Column| {
        "-".repeat(column.width().max(2) - 1) + if column.is_figures { ":" } else { "-" }
    };
    let line = |index| join(columns.iter().map(|column| column.padded(index)), " | ");
    let mut lines: Vec<_> = (0..columns[0].cells.len()).map(line).collect();
    lines.insert(1, join(columns.iter().map(rule), " | "));
    lines.iter().map(|line| format!("| {line} |")).collect()
}

fn change(row: &Row) -> String {
    match &row.comparison {
        Some(Comparison::Made { before, now, change, other_solution }) => {
            let percent = 100.0 * (ratio(*now, *before) - 1.0);
            let word =
                if *change == Change::Same { "within noise".into() } else { change.to_string() };
            let other = other_solution.as_ref().map(|name| format!(" (was {})", one_line(name)));
            format!("{percent:+.0}% {word}{}", other.unwrap_or_default())
        }
        Some(Comparison::Impossible(why)) => (*why).to_owned(),
        None => String::new(),
    }
}

fn ratio(time: Duration, whole: Duration) -> f64 {
    time.div_duration_f64(whole.max(Duration::from_nanos(1)))
}

/// A size such as `12.3 KiB`.
fn bytes(count: usize) -> String {
    let units = [(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
    match units.into_iter().find(|&(size, _)| count >= size) {
        Some((size, unit)) => format!("{:.1} {unit}", count as f64 / size as f64),
        None => format!("{count} B"),
    }
}
