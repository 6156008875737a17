//! The parser, which turns rows of text into columns of bits.

use common::Grid;
use common::parse::{self, ParseError, grid};

use crate::Report;

/// The columns that are turned together: the bytes of a `u128`.
const STRIP: usize = 16;

pub(crate) fn report(input: &str) -> Result<Report, ParseError> {
    let text = input.trim_ascii_end().as_bytes();
    let width = text.iter().take_while(|&&byte| is_bit(byte)).count();
    if !is_rectangle(text, width) {
        // The general parser holds the text to the same shape, and can say where it goes wrong.
        parse::all(input, grid("`0` or `1`", is_bit))?;
    }
    let words = text.len().div_ceil(width + 1);
    Ok(Report { words, columns: columns(text, width, words) })
}

fn is_bit(byte: u8) -> bool {
    byte | 1 == b'1'
}

/// Whether a newline follows every `width` bytes but the last, and all the other bytes are bits.
fn is_rectangle(text: &[u8], width: usize) -> bool {
    // Counting in bytes lets the compiler look at a whole vector of them at once.
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_bit(byte))).sum::<u8>();
    let bits: usize = text.chunks(192).map(|chunk| usize::from(count(chunk))).sum();
    let mut lines = text.chunks_exact(width + 1);
    width > 0
        && bits == (lines.len() + 1) * width
        && lines.remainder().len() == width
        && lines.all(|line| line[width] == b'\n')
}

/// The low bit of the character `0` or `1` is its value. So eight lines, masked to those bits and
/// each shifted one further than the last, add up to one finished byte for every column.
fn columns(text: &[u8], width: usize, words: usize) -> Grid<u8> {
    const LOW_BITS: u128 = u128::from_le_bytes([1; STRIP]);
    let (stride, groups) = (width + 1, words.div_ceil(8));
    let mut columns = vec![0; groups * width];
    for (strip, columns) in columns.chunks_mut(groups * STRIP).enumerate() {
        for group in 0..groups {
            let start = 8 * group * stride + strip * STRIP;
            let line = |line| (load(text, start + line * stride) & LOW_BITS) << line;
            let bytes = (0..8).map(line).fold(0, |all, bits| all | bits).to_le_bytes();
            for (column, byte) in columns.chunks_exact_mut(groups).zip(bytes) {
                column[group] = byte;
            }
        }
    }
    Grid::from_cells(groups, width, columns)
}

/// The bytes from `start` on, with zeros past the end of the text.
#[inline]
fn load(text: &[u8], start: usize) -> u128 {
    let rest = text.get(start..).unwrap_or_default();
    match rest.first_chunk() {
        Some(&bytes) => u128::from_le_bytes(bytes),
        None => rest.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte)),
    }
}
