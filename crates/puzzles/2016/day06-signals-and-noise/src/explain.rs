//! The working: the winning letter of each column, and those that come next.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Choice, Recording, least, letters_with, most};

/// The most columns that are shown, even when nothing is to be cut.
const MAX_COLUMNS: usize = 100_000;

impl Explain for Recording {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let lines = counted(self.letters.height(), "line");
        let letters = counted(self.letters.width(), "letter");
        out.line(format_args!("{lines} of {letters}. The columns are numbered from 1."));
        out.part(Part::One, |out| show(self, "most common", most, out));
        out.part(Part::Two, |out| show(self, "least common", least, out));
    }
}

fn show(recording: &Recording, heading: &str, choose: Choice, out: &mut Explanation) -> Result<()> {
    let width = recording.letters.width();
    let shown = width.min(out.limit(10));
    ensure!(shown <= MAX_COLUMNS, "there are too many columns to show");
    let rows = (1_usize..).zip(recording.columns()).map(|(column, counts)| {
        let best = choose(&counts);
        let next = choose(&counts.map(|count| if count == best { 0 } else { count }));
        let [winners, runners_up] = [best, next].map(|count| match count {
            0 => String::new(),
            _ => format!("{count} × {}", join(letters_with(&counts, count), " ")),
        });
        [column.to_string(), winners, runners_up]
    });
    out.table(["column", heading, "next"], rows.take(shown), shown);
    if shown < width {
        out.line(format_args!("… and {} more", width - shown));
    }
    Ok(())
}
