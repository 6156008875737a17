//! Turning a row of cells back into text.
//!
//! A `·` takes two bytes and every other cell one. Dots and digits alternate at random, so a branch
//! on each cell would often be mispredicted. Instead we look up three cells at a time, write their
//! text with padding that makes it always as long, and take the padding back.

use std::sync::LazyLock;

use crate::MIDDLE_DOT;

/// Every cell that there is, placed by the low four bits of its byte.
const CHARACTERS: [char; 16] =
    [' ', '1', '2', '3', '4', '5', '6', '7', '8', '?', '*', '?', '?', '?', '.', '·'];

/// The length in bytes of a triple with its padding.
const PADDED: usize = 8;

/// For every three cells, their padded text and its length without the padding.
static TRIPLES: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let entry = |index: usize| {
        let cells = [index / 256, index / 16, index];
        let triple = String::from_iter(cells.map(|cell| CHARACTERS[cell % 16]));
        let length = triple.len();
        (triple + &" ".repeat(PADDED - length), length)
    };
    (0..16 * 16 * 16).map(entry).collect()
});

/// Appends a row of an annotated board.
pub(crate) fn row(cells: &[u8], text: &mut String) {
    if !cells.contains(&MIDDLE_DOT) {
        return text.push_str(str::from_utf8(cells).expect("cells and counts are ASCII"));
    }
    let index = |cell: u8| usize::from(cell % 16);
    let (table, (triples, last)) = (&TRIPLES[..], cells.as_chunks());
    for &[a, b, c] in triples {
        let (padded, length) = &table[index(a) * 256 + index(b) * 16 + index(c)];
        let end = text.len() + length;
        text.push_str(&padded[..PADDED]);
        text.truncate(end);
    }
    text.extend(last.iter().map(|&cell| CHARACTERS[index(cell)]));
}
