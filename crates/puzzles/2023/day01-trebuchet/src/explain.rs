//! The working: each line's value under both rules, and the lines where overlapping words matter.

use common::prelude::*;
use common::text::counted;

use crate::mistakes::without_overlaps;
use crate::{Document, figure, figure_or_word, value};

impl Explain for Document {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}:", counted(self.lines.len(), "line")));
        table(self.lines(), 20, out);

        out.part(Part::One, |out| {
            out.line("Add up the column for figures alone.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            let is_tricky = |line: &&[u8]| value(line, figure_or_word) != without_overlaps(line);
            if self.lines().any(|line| is_tricky(&line)) {
                out.line("These lines end on a word that overlaps the one before:");
                table(self.lines().filter(is_tricky), 10, out);
            }
            out.line("Add up the column for words too.");
            Ok(())
        });
    }
}

fn table<'a>(lines: impl Iterator<Item = &'a [u8]>, most: usize, out: &mut Explanation) {
    let shown = |value: Option<u8>| value.map_or("-".to_owned(), |value| value.to_string());
    let row = |line| {
        let text = String::from_utf8_lossy(line).into_owned();
        [shown(value(line, figure)), shown(value(line, figure_or_word)), text]
    };
    out.table(["figures", "words too", "line"], lines.map(row), most);
}
