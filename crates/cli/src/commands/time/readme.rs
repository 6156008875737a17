//! `--store`: a table of timings that is kept up to date inside a file of the user's.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::Entry;
use common::text::counted;
use regex::Regex;

use super::Row;
use super::table::{self, Column};
use crate::terminal::{abridge, duration, shown};

const START: &str = "<!-- advent times -->";
const END: &str = "<!-- /advent times -->";

/// Our columns, in order. Any others are the user's, and follow them.
const WORDS: [&str; 3] = ["puzzle", "title", "solution"];
const TIMES: [&str; 4] = ["parse", "part 1", "part 2", "median"];
const HEAP: &str = "peak heap";

/// The name of the last row, which sorts after every puzzle's.
const TOTAL: &str = "total";

/// A file, split round its table.
pub struct Readme {
    path: PathBuf,
    /// The text up to the end of the first marker's line.
    before: String,
    table: Table,
    /// The text from the start of the second marker's line.
    after: String,
    newline: &'static str,
}

impl Readme {
    /// Reads a file that is fit to be written. If it has no markers, it will get them at its end.
    pub fn load(path: &Path) -> Result<Self> {
        let load = || Self::split(path, read(path)?);
        load().with_context(|| format!("cannot store the times in {}", shown(path)))
    }

    fn split(path: &Path, mut text: String) -> Result<Self> {
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        if lines_with(START, &text).is_empty() && lines_with(END, &text).is_empty() {
            // A blank line sets the table apart from what is there.
            while !text.is_empty() && !text.ends_with(&newline.repeat(2)) {
                text += newline;
            }
            text.extend([START, newline, END, newline]);
        }
        let (start, end) = match (&lines_with(START, &text)[..], &lines_with(END, &text)[..]) {
            (&[start], &[end]) if start < end => (start, end),
            _ => bail!("it needs one line `{START}` and, below that, one line `{END}`"),
        };
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        Ok(Self {
            path: path.to_owned(),
            before: lines[..=start].concat(),
            table: Table::read(&lines[start + 1..end])?,
            after: lines[end..].concat(),
            newline,
        })
    }

    /// Writes the file with these timings. The rows of other days stay.
    pub fn store(mut self, rows: &[Row]) -> Result<()> {
        self.table.update(rows);
        let Self { path, before, table, after, newline } = self;
        let lines = table::markdown(&table.columns()).join(newline);
        let text = format!("{before}{newline}{lines}{newline}{newline}{after}");
        store::replace(&path, text.as_bytes())?;
        let others = table.rows.len() - rows.len() - 1;
        let kept = (others > 0).then(|| format!(", and kept {}", counted(others, "older one")));
        let stored = counted(rows.len(), "timing");
        note!("Stored {stored} in {}{}", shown(&path), kept.unwrap_or_default());
        Ok(())
    }
}

/// A file's exact text, which is empty if it has yet to be made.
fn read(path: &Path) -> Result<String> {
    store::ensure_regular(path)?;
    if !path.try_exists()? {
        let folder = std::path::absolute(path)?.with_file_name("");
        ensure!(folder.is_dir(), "its folder does not exist");
        return Ok(String::new());
    }
    ensure!(!fs::metadata(path)?.permissions().readonly(), "it is read-only");
    let file = File::options().read(true).write(true).open(path)?;
    String::from_utf8(store::read_bytes(file, 0)?).ok().context("it is not UTF-8 text")
}

/// The indexes of the lines that hold this marker and nothing else.
fn lines_with(marker: &str, text: &str) -> Vec<usize> {
    let lines = text.trim_start_matches('\u{feff}').lines().enumerate();
    lines.filter(|(_, line)| line.trim() == marker).map(|(index, _)| index).collect()
}

/// The cells of a table, by puzzle and heading.
#[derive(Default)]
struct Table {
    heads: Vec<String>,
    rows: BTreeMap<String, BTreeMap<String, String>>,
}

impl Table {
    /// Reads the lines between the markers. Anything that could not be written back is an error.
    fn read(lines: &[&str]) -> Result<Self> {
        let pattern = Regex::new(r"((?:\\.|[^|\\])*)\|").expect("a valid pattern");
        let mut table = Self::default();
        for line in lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()) {
            let foreign = || {
                let line = abridge(line, 60);
                format!(
                    "`{line}` is between the markers but is not from advent's table; move it out"
                )
            };
            let row =
                line.strip_prefix('|').filter(|it| it.ends_with('|')).with_context(foreign)?;
            let cells: Vec<_> = pattern.captures_iter(row).map(|it| it[1].trim().into()).collect();
            if table.heads.is_empty() {
                ensure!(cells.first().is_some_and(|it| it == WORDS[0]), foreign());
                table.heads = cells;
            } else if !line.chars().all(|c| "|-: ".contains(c)) {
                let row: BTreeMap<_, _> = table.heads.iter().cloned().zip(cells.clone()).collect();
                ensure!(row.len() == cells.len() && row.len() == table.heads.len(), foreign());
                let earlier = table.rows.insert(cells[0].clone(), row);
                ensure!(earlier.is_none(), foreign());
            }
        }
        Ok(table)
    }

    /// Puts these timings in, and works out the totals again.
    fn update(&mut self, rows: &[Row]) {
        let columns = table::titled(rows);
        for (index, row) in rows.iter().enumerate() {
            let cells = self.rows.entry(row.entry.id()).or_default();
            cells.insert("solution".into(), row.entry.solution.into());
            cells.extend(
                columns.iter().map(|it| (it.cells[0].clone(), it.cells[index + 1].clone())),
            );
        }
        let mut total = self.rows.remove(TOTAL).unwrap_or_default();
        total.insert(WORDS[0].into(), TOTAL.into());
        for head in TIMES {
            let times = self.rows.values().filter_map(|cells| read_duration(cells.get(head)?));
            let sum = times.reduce(Duration::saturating_add);
            total.insert(head.into(), sum.map_or("-".into(), duration));
        }
        for cells in self.rows.values_mut() {
            cells.entry("solution".into()).or_insert(Entry::BUILTIN.into());
        }
        self.rows.insert(TOTAL.into(), total);
    }

    fn columns(&self) -> Vec<Column> {
        let ours = [&WORDS[..], &TIMES, &[HEAP]].concat();
        let users = self.heads.iter().map(String::as_str).filter(|head| !ours.contains(head));
        let column = |head: &str| {
            let cells = self.rows.values().map(|row| row.get(head).cloned().unwrap_or_default());
            Column {
                cells: [head.to_owned()].into_iter().chain(cells).collect(),
                is_figures: TIMES.contains(&head) || head == HEAP,
            }
        };
        let is_all_builtin = |column: &Column| {
            column.cells.iter().all(|cell| ["solution", Entry::BUILTIN, ""].contains(&&**cell))
                && column.cells[0] == "solution"
        };
        ours.iter().copied().chain(users).map(column).filter(|it| !is_all_builtin(it)).collect()
    }
}

/// Reads what [`duration`] wrote.
fn read_duration(text: &str) -> Option<Duration> {
    let (number, unit) = text.split_once(' ')?;
    let units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)];
    let (_, seconds) = units.into_iter().find(|&(name, _)| name == unit)?;
    Duration::try_from_secs_f64(number.parse::<f64>().ok()? * seconds).ok()
}
