//! Rectangles with one byte to a cell.

use super::sequences::next_line;
use super::{ParseError, Parsed, error_at, expected, lines, rejected, run};
use crate::{Grid, Point};

/// Rows of equal length, up to a blank line or the end, of bytes that pass `is_cell`.
///
/// Whole rows are tested at once, which is fastest when `is_cell` has no branches.
/// A newline ends a row, whatever `is_cell` says of it.
///
/// ```
/// use common::parse::{all, grid};
///
/// let maze = || grid("`#` or `.`", |byte| (byte == b'#') | (byte == b'.'));
/// assert_eq!(all("#.#\n..#", maze()).unwrap().row(1), b"..#");
/// assert_eq!(all("#.#\n.#", maze()).unwrap_err().message(), "this row is shorter than the first");
/// ```
#[inline]
pub fn grid<'a>(
    what: &'static str,
    is_cell: impl Fn(u8) -> bool,
) -> impl Fn(&'a [u8]) -> Parsed<'a, Grid<u8>> {
    move |input| read_rows(input, what, |byte| (byte != b'\n') & is_cell(byte), |byte| byte)
}

/// A test for any of these bytes. It has no branches, which suits [`grid`].
///
/// ```
/// use common::parse::{all, among, grid};
///
/// assert!(all("#.\n.S", grid("`#`, `.` or `S`", among(b"#.S"))).is_ok());
/// assert!(!among(b"#.S")(b'E'));
/// ```
#[inline(always)]
pub fn among<const N: usize>(bytes: &[u8; N]) -> impl Fn(u8) -> bool + Copy {
    #[inline(always)]
    move |byte| bytes.iter().fold(false, |any, &known| any | (byte == known))
}

/// The one cell that passes the test, in a `map` that [`grid`] read from the start of `text`.
/// It is an error if there is none, or a second; `what` names it there.
///
/// ```
/// use common::Point;
/// use common::parse::{all, among, grid, only_cell};
///
/// let text = "E.\nES";
/// let map = all(text, grid("a tile", among(b".SE")))?;
/// assert_eq!(only_cell(text, &map, "`S`", among(b"S"))?, Point::new(1, 1));
/// let error = only_cell(text, &map, "`E`", among(b"E")).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 1: the map has a second `E`");
/// let error = only_cell(text, &map, "guard", among(b"^>v<")).unwrap_err();
/// assert_eq!(error.message(), "the map has no guard");
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn only_cell(
    text: &str,
    map: &Grid<u8>,
    what: &str,
    test: impl Fn(u8) -> bool,
) -> Result<Point, ParseError> {
    let mut found = map.points_where(|&cell| test(cell));
    match (found.next(), found.next()) {
        (Some(only), None) => Ok(only),
        (None, _) => Err(error_at(text, text, format_args!("the map has no {what}"))),
        (_, Some(second)) => {
            let at = text.get(map.index_of(second) + second.y..).unwrap_or(text);
            Err(error_at(text, at, format_args!("the map has a second {what}")))
        }
    }
}

/// Like [`grid`], but short rows are filled out with `padding`. That is how to read a drawing whose
/// trailing spaces an editor has removed.
///
/// ```
/// use common::parse::{all, ragged_grid};
///
/// let map = all(" #\n###\n#", ragged_grid("`#`", b' ', |byte| b"# ".contains(&byte))).unwrap();
/// assert_eq!(map.cells(), b" # ####  ");
/// ```
pub fn ragged_grid<'a>(
    what: &'static str,
    padding: u8,
    is_cell: impl Fn(u8) -> bool,
) -> impl Fn(&'a [u8]) -> Parsed<'a, Grid<u8>> {
    move |input| {
        let row = |input| match run(what, |byte| (byte != b'\n') & is_cell(byte))(input)? {
            (bad @ [first, ..], _) if *first != b'\n' => expected(bad, what),
            row => Ok(row),
        };
        let (rest, rows) = lines(row)(input)?;
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        // One long row among many short ones would take far more memory than the text.
        if width.saturating_mul(rows.len()) > MAX_PADDED_CELLS.max(input.len()) {
            return rejected(input, "these rows are too uneven to make a grid");
        }
        let mut grid = Grid::new(width, rows.len(), padding);
        for (y, row) in rows.iter().enumerate() {
            grid.row_mut(y)[..row.len()].copy_from_slice(row);
        }
        Ok((rest, grid))
    }
}

const MAX_PADDED_CELLS: usize = 1 << 27;

/// A [`grid`] of decimal digits, as their values.
///
/// ```
/// use common::parse::{all, digit_grid};
///
/// assert_eq!(all("12\n90", digit_grid).unwrap().cells(), [1, 2, 9, 0]);
/// ```
pub fn digit_grid(input: &[u8]) -> Parsed<'_, Grid<u8>> {
    read_rows(input, "a digit", |byte| byte.is_ascii_digit(), |byte| byte - b'0')
}

#[inline(always)]
fn read_rows<'a>(
    mut input: &'a [u8],
    what: &'static str,
    is_cell: impl Fn(u8) -> bool,
    value: impl Fn(u8) -> u8,
) -> Parsed<'a, Grid<u8>> {
    let row_length = |row: &[u8]| row.iter().take_while(|&&byte| is_cell(byte)).count();
    let width = row_length(input);
    if width == 0 {
        return expected(input, what);
    }
    let mut cells = Vec::with_capacity(input.len().min(width.saturating_mul(2 * width)));
    loop {
        match input.split_at_checked(width) {
            Some((row, rest @ ([] | [b'\n', ..])))
                if row.iter().fold(true, |all, &byte| all & is_cell(byte)) =>
            {
                cells.extend(row.iter().map(|&byte| value(byte)));
                let (rest, more) = next_line(rest)?;
                if !more {
                    return Ok((rest, Grid::from_cells(width, cells.len() / width, cells)));
                }
                input = rest;
            }
            _ => {
                return match &input[row_length(input)..] {
                    bad @ [first, ..] if *first != b'\n' => expected(bad, what),
                    end if input.len() - end.len() < width => {
                        rejected(end, "this row is shorter than the first")
                    }
                    _ => rejected(&input[width..], "this row is longer than the first"),
                };
            }
        }
    }
}
