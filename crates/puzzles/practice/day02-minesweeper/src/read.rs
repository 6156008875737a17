//! The parser: rows of cells, with any spaces between them.

use common::parse::{self, ParseError, Parsed, error_at, expected, lines, rejected};
use minefield::Minefield;
use minefield::read::{Notation, Ragged, Rows};

/// A safe cell is stored as `0`, which is already its count wherever no mine is near.
const NOTATION: Notation = Notation {
    cells: &[(b'x', b'x'), (b'X', b'x'), (b'*', b'0'), (b'.', b'0'), (b'_', b'0')],
    skipped: b" \t",
};

const CELL: &str = "`x` for a mine or `*` for a safe cell";

const OTHER_DAY: &str =
    "if `*` is a mine here, this board is for practice day 3, framed-minesweeper";

pub(crate) fn board(input: &str) -> Result<Minefield, ParseError> {
    let mut rows = Rows::new(input.as_bytes());
    if let Err(error) = parse::all(input, lines(|input| row(input, &mut rows))) {
        return Err(with_pointer(input, error));
    }
    let cells = rows.finish();
    if !cells.cells().contains(&b'x')
        && let (Some(star), Some(dot)) = (input.find('*'), input.find(['.', '_']))
    {
        let other = &input[dot..=dot];
        let why = format_args!("`*` and `{other}` are both safe, and there is no `x`; {OTHER_DAY}");
        return Err(error_at(input, &input[star.max(dot)..], why));
    }
    Ok(Minefield::new(cells, b'x'))
}

fn row<'a>(input: &'a [u8], rows: &mut Rows) -> Parsed<'a, ()> {
    let rest = rows.read(input, NOTATION);
    if rows.row_length() == 0 || !matches!(rest, [] | [b'\n', ..]) {
        return expected(rest, CELL);
    }
    match rows.end_row() {
        Ok(()) => Ok((rest, ())),
        Err(Ragged::Shorter) => rejected(rest, "this row has fewer cells than the first"),
        Err(Ragged::Longer) => rejected(rest, "this row has more cells than the first"),
    }
}

/// Adds a pointer to practice day 3 if the input is written in that day's characters.
fn with_pointer(input: &str, error: ParseError) -> ParseError {
    let is_theirs = |c| matches!(c, '*' | ' ' | '.' | '_' | '·' | '+' | '-' | '|' | '\n');
    match error.offset_in(input) {
        Some(offset) if !input.is_empty() && input.chars().all(is_theirs) => {
            error_at(input, &input[offset..], format_args!("{}; {OTHER_DAY}", error.message()))
        }
        _ => error,
    }
}
