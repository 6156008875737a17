//! The working: each line's value, and the lines where overlapping words matter.

use common::prelude::*;
use common::text::counted;

use crate::mistakes::without_overlaps;
use crate::{Document, figure, figure_or_word, value};

impl Explain for Document {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}.", counted(self.lines.len(), "line")));
        out.part(Part::One, |out| {
            table(self.lines(), figure, 15, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            table(self.lines(), figure_or_word, 15, out);
            let is_tricky = |line: &&[u8]| value(line, figure_or_word) != without_overlaps(line);
            if self.lines().any(|line| is_tricky(&line)) {
                out.line("In these lines, the last word overlaps the one before:");
                table(self.lines().filter(is_tricky), figure_or_word, 10, out);
            }
            Ok(())
        });
    }
}

fn table<'a>(
    lines: impl Iterator<Item = &'a [u8]>,
    digit: fn(&[u8]) -> Option<u8>,
    most: usize,
    out: &mut Explanation,
) {
    let row = |line| {
        let value = value(line, digit).map_or("-".to_owned(), |value| value.to_string());
        [value, String::from_utf8_lossy(line).into_owned()]
    };
    out.table(["value", "line"], lines.map(row), most);
}
