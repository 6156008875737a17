//! The parser: a board in a frame, or a bare one.

use common::Grid;
use common::parse::{self, ParseError, Parsed, error_at, expected, literal, rejected};
use minefield::Minefield;
use minefield::read::{Notation, Rows};

use crate::{Form, FramedMinesweeper, MIDDLE_DOT};

/// In UTF-8, `·` is this byte and `0xb7`, and the usual non-breaking space is this byte and `0xa0`.
const LEAD: u8 = 0xc2;

const NOTATION: Notation = Notation {
    cells: &[
        (b'*', b'*'),
        (b' ', b' '),
        (b'.', b'.'),
        (b'_', b'_'),
        (0xb7, MIDDLE_DOT),
        (0xa0, b' '),
    ],
    skipped: &[LEAD],
};

const RAGGED: &str = "this row is not as long as the first; every space is a cell, so check that \
    an editor has not stripped trailing spaces, or write safe cells as `.`";

const BLANK: &str = "this line is empty, but without a frame every line is a row; remove it, or \
    check that an editor has not stripped trailing spaces or double-spaced the file";

const OTHER_DAY: &str = "`x` is not a cell here; a board on which `x` is a mine is for practice \
    day 2, minesweeper";

pub(crate) fn board(input: &str) -> Result<FramedMinesweeper, ParseError> {
    let (form, cells) = match blank_lines(input.as_bytes()) {
        [b'+' | b'-' | b'|', ..] => (Form::Framed, parse::all(input, framed)),
        _ => (Form::Bare, parse::all(input, bare)),
    };
    let cells = cells.map_err(|error| pointer_to_other_day(input).unwrap_or(error))?;
    Ok(FramedMinesweeper { field: Minefield::new(cells, b'*'), form })
}

fn bare(mut input: &[u8]) -> Parsed<'_, Grid<u8>> {
    let mut rows = Rows::new(input);
    loop {
        let rest = cells(input, &mut rows);
        if !matches!(rest, [] | [b'\n', ..]) {
            return expected(rest, "`*` for a mine, or a space, `.` or `·` for a safe cell");
        }
        if rows.end_row().is_err() {
            return rejected(rest, if rows.row_length() == 0 { BLANK } else { RAGGED });
        }
        match rest {
            [_, next @ ..] => input = next,
            [] => return Ok((rest, rows.finish())),
        }
    }
}

fn framed(input: &[u8]) -> Parsed<'_, Grid<u8>> {
    let mut rows = Rows::new(input);
    let mut every_other_line = blank_lines(input).split(|&byte| byte == b'\n').skip(1).step_by(2);
    let is_double_spaced = every_other_line.all(|line| blanks(line).is_empty());
    let (mut input, width) = border(blank_lines(input))?;
    loop {
        input = next_line(input)?.0;
        if is_double_spaced {
            input = next_line(input)?.0;
        }
        match input {
            [b'|', row @ ..] => (input, ()) = framed_row(row, width, &mut rows)?,
            [b'+', ..] => break,
            _ => return expected(input, "`|` to start a row or `+` to close the frame"),
        }
    }
    let (rest, bottom) = border(input)?;
    if bottom != width {
        return rejected(input, "the bottom of the frame is not as wide as its top");
    }
    let cells = rows.finish();
    // With no rows, only the frame knows the width.
    Ok((blank_lines(rest), if cells.height() == 0 { Grid::new(width, 0, b' ') } else { cells }))
}

/// The top or the bottom of a frame, and the number of cells that it spans.
fn border(input: &[u8]) -> Parsed<'_, usize> {
    let (input, ()) = literal("+")(input)?;
    let width = input.iter().take_while(|&&byte| byte == b'-').count();
    match &input[width..] {
        [b'+', rest @ ..] => Ok((rest, width)),
        other => expected(other, "`-` or `+` in the frame"),
    }
}

/// A row's cells and the `|` that ends them.
fn framed_row<'a>(input: &'a [u8], width: usize, rows: &mut Rows) -> Parsed<'a, ()> {
    let end = cells(input, rows);
    let [b'|', rest @ ..] = end else {
        return expected(end, "`*`, a space, `.`, `·` or the `|` that ends the row");
    };
    if rows.row_length() != width || rows.end_row().is_err() {
        return rejected(end, "this row is not as wide as the frame");
    }
    Ok((rest, ()))
}

/// Steps over trailing spaces, the end of a line, and the next line's indent.
fn next_line(input: &[u8]) -> Parsed<'_, ()> {
    match blanks(input) {
        [b'\n', rest @ ..] => Ok((blanks(rest), ())),
        end @ [] => expected(end, "the bottom of the frame"),
        other => expected(other, "the end of the line"),
    }
}

/// Adds cells to the current row for as long as there are any, and returns what follows them.
fn cells<'a>(mut input: &'a [u8], rows: &mut Rows) -> &'a [u8] {
    loop {
        let rest = rows.read(input, NOTATION);
        let read = &input[..input.len() - rest.len()];
        if read.ends_with(&[LEAD]) {
            // That was the start of some other character.
            return &input[read.len() - 1..];
        }
        let Some(after) = non_breaking_space(rest) else { return rest };
        rows.push(b' ');
        input = after;
    }
}

/// What follows a non-breaking space (U+00A0, U+2007 or U+202F), if one comes next.
fn non_breaking_space(input: &[u8]) -> Option<&[u8]> {
    match input {
        [LEAD, 0xa0, rest @ ..] | [0xe2, 0x80, 0x87 | 0xaf, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// What follows any spaces and tabs.
fn blanks(mut input: &[u8]) -> &[u8] {
    loop {
        input = match (input, non_breaking_space(input)) {
            ([b' ' | b'\t', rest @ ..], _) | (_, Some(rest)) => rest,
            _ => return input,
        };
    }
}

/// What follows any blank lines and an indent.
fn blank_lines(mut input: &[u8]) -> &[u8] {
    loop {
        match blanks(input) {
            [b'\n', rest @ ..] => input = rest,
            rest => return rest,
        }
    }
}

/// An error that points to practice day 2, if the input is written in that day's characters.
fn pointer_to_other_day(input: &str) -> Option<ParseError> {
    let is_theirs = |c: char| matches!(c, 'x' | 'X' | '*' | '.' | '_') || c.is_whitespace();
    let mine = input.find(['x', 'X'])?;
    input.chars().all(is_theirs).then(|| error_at(input, &input[mine..], OTHER_DAY))
}
