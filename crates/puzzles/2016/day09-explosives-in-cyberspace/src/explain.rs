//! The working: what each piece of the file adds to the length.

use common::prelude::*;
use common::text::counted;

use crate::{File, Piece, nested_length, pieces};

/// How many characters of a piece are shown.
const SHOWN: usize = 40;

/// The most rows that a table has, even when nothing is to be cut.
const MAX_ROWS: usize = 200_000;

impl Explain for File {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let characters = counted(self.text.len(), "character");
        out.line(format_args!("The file has {characters}, white space aside."));
        out.part(Part::One, |out| show(self, |piece| piece.data.len() as u128, out));
        out.part(Part::Two, |out| {
            let Some(length) = nested_length(&self.text) else {
                out.line("The sections do not nest, so the copies are written out and read again.");
                return Ok(());
            };
            u64::try_from(length).ok().or_overflow()?;
            out.line("Each section is decompressed first, and then multiplied:");
            show(self, |piece| nested_length(piece.data).unwrap_or(0), out)
        });
    }
}

fn show(file: &File, one_copy: fn(&Piece<'_>) -> u128, out: &mut Explanation) -> Result<()> {
    let pieces = pieces(&file.text)?;
    ensure!(pieces.len().min(out.limit(20)) <= MAX_ROWS, "there are too many pieces to show");
    let shown = out.limit(SHOWN);
    let mut total = 0;
    let rows = pieces.into_iter().map(|piece| {
        let start = piece.written[..piece.written.len().min(shown)].escape_ascii();
        let text = format!("{start}{}", if piece.written.len() > shown { "…" } else { "" });
        let length = one_copy(&piece);
        total += length * u128::from(piece.copies);
        [text, length.to_string(), piece.copies.to_string(), total.to_string()]
    });
    out.table(["piece", "length of a copy", "copies", "total so far"], rows, 20);
    Ok(())
}
