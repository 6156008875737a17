//! The parser: a line of draws, then boards with blank lines between them.

use std::sync::OnceLock;

use common::parse::{Parsed, blank_line, blocks, expected, integer, list, peek, rejected, spaces};
use common::prelude::*;

use crate::{Bingo, USUAL_SIDE};

pub(crate) fn bingo(input: &[u8]) -> Parsed<'_, Bingo> {
    let (input, (draws, (), side)) = (list(",", integer), blank_line, peek(side)).parse(input)?;
    let mut cells = Vec::with_capacity(input.len() / 3 + 1);
    let (rest, _) = blocks(|input| board(input, side, &mut cells))(input)?;
    Ok((rest, Bingo { draws, side, cells, outcome: OnceLock::new() }))
}

/// The side of a board, going by its first row.
pub(crate) fn side(input: &[u8]) -> Parsed<'_, usize> {
    let (mut rest, _) = cell(input)?;
    let mut count = 1;
    while !matches!(rest, [] | [b'\n', ..]) {
        (rest, _) = cell(rest)?;
        count += 1;
    }
    Ok((rest, count))
}

/// Appends the numbers of one board to `cells`.
#[inline]
pub(crate) fn board<'a>(mut input: &'a [u8], side: usize, cells: &mut Vec<u32>) -> Parsed<'a, ()> {
    if side == USUAL_SIDE
        && let Some((text, rest)) = input.split_first_chunk()
        && let Some(numbers) = usual_board(text)
    {
        cells.extend(numbers.map(u32::from));
        return Ok((&input[input.len() - rest.len() - 1..], ()));
    }
    for row in 0..side {
        if row > 0 {
            input = match input {
                [b'\n', next, ..] if *next != b'\n' => &input[1..],
                _ => return rejected(input, "a board needs as many rows as columns"),
            };
        }
        for _ in 0..side {
            let (rest, number) = cell(input)?;
            cells.push(number);
            input = rest;
        }
        if !matches!(input, [] | [b'\n', ..]) {
            return expected(spaces(input)?.0, "the end of the row");
        }
    }
    Ok((input, ()))
}

fn cell(input: &[u8]) -> Parsed<'_, u32> {
    integer(spaces(input)?.0)
}

/// Bytes in an official board: each number is two wide, with a space or a newline after it.
const USUAL_LENGTH: usize = 3 * USUAL_SIDE * USUAL_SIDE;

/// The numbers of a board that is laid out exactly like an official one.
///
/// Every byte then has a known place, so all are checked together, with no branch on any of them.
#[inline]
fn usual_board(text: &[u8; USUAL_LENGTH]) -> Option<[u8; USUAL_SIDE * USUAL_SIDE]> {
    /// For each place, a byte that may stand there, and whether a digit may.
    const LAYOUT: ([u8; USUAL_LENGTH], [bool; USUAL_LENGTH]) = {
        let mut layout = ([b' '; USUAL_LENGTH], [true; USUAL_LENGTH]);
        let mut gap = 2;
        while gap < USUAL_LENGTH {
            layout.0[gap - 1] = b'0';
            layout.0[gap] = if (gap + 1) % (3 * USUAL_SIDE) == 0 { b'\n' } else { b' ' };
            layout.1[gap] = false;
            gap += 3;
        }
        layout
    };
    // Two overlapping stretches that suit the vector width are quicker than one that does not.
    let fits = |places: std::ops::Range<usize>| {
        places.fold(true, |all, place| {
            let byte = text[place];
            all & ((byte == LAYOUT.0[place]) | (byte.is_ascii_digit() & LAYOUT.1[place]))
        })
    };
    // The low four bits of a digit are its value, and those of a space are zero.
    (fits(0..64) & fits(USUAL_LENGTH - 16..USUAL_LENGTH))
        .then(|| std::array::from_fn(|n| (text[3 * n] & 15) * 10 + (text[3 * n + 1] & 15)))
}
