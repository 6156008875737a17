//! Putting back the spaces that a trim has taken from the start of a drawing.
//!
//! Trimming a whole file moves its first line to the left. Where the rows are padded to one width,
//! the length of that line says how far:
//!
//! ```text
//! ....[D]....        [D]....
//! [N].[C]....   →    [N].[C]....      (a dot stands for a space)
//! .1...2...3.        .1...2...3.
//! ```

use super::{is_space, lines, unwrapped};
use crate::Reading;
use crate::parse::error_at;

/// What the first line seems to have lost.
struct Loss {
    spaces: usize,
    /// If only the bottom row is padded, the first may simply have been typed without padding.
    is_certain: bool,
}

/// Reads a file in which columns matter, with its first line moved back if that was trimmed.
pub(crate) fn with_margin(original: &str, read: impl Fn(&str) -> Reading) -> Reading {
    let mut as_written = read(original);
    let (_, text) = unwrapped(original);
    let Some(Loss { spaces, is_certain }) = loss(text) else { return as_written };
    let mut restored = read(&(" ".repeat(spaces) + text.trim_start()));
    if restored.solver.is_err() {
        return as_written;
    }
    let lost = super::counted(spaces, "leading space");
    if is_certain || as_written.solver.is_err() {
        restored.notes.push(format!("the first line had lost {lost}; it was moved back"));
        return restored;
    }
    let why = format!(
        "this line is shorter than the padded rows below it, so it may have lost {lost}; \
         fill it out with spaces, at its start if it has and at its end if not"
    );
    let text = as_written.text.as_str();
    as_written.solver = Err(error_at(text, text, why).into());
    as_written
}

/// The loss, if the first line starts at the margin and is shorter than the padded rows below.
fn loss(text: &str) -> Option<Loss> {
    let width = |line: &str| line.chars().count();
    let padding = |line: &str| line.chars().rev().take_while(|&c| is_space(c)).count();

    let mut filled = lines(text).filter(|line| !line.chars().all(is_space));
    let first = filled.next().filter(|first| !first.starts_with(is_space))?;
    // The drawing ends where words begin.
    let rows = filled.take_while(|line| !line.trim_start().starts_with(char::is_alphabetic));
    let full_width = width(rows.clone().next()?);
    let spaces = full_width.checked_sub(width(first)).filter(|&spaces| spaces > 0)?;

    // The same trim takes the padding of the file's last line.
    let last = lines(text.trim_end()).last()?;
    let is_cut = |row: &str| row.as_ptr() == last.as_ptr() && width(row) != full_width;
    let rows = rows.filter(|row| !is_cut(row));
    // Some editors end every line in the same spaces, which is no padding.
    let first_padding = padding(first);
    let is_padded = rows.clone().any(|row| padding(row) != first_padding);
    if !is_padded || rows.clone().any(|row| width(row) != full_width) {
        return None;
    }
    let above_bottom = rows.clone().count() - 1;
    let is_certain = first_padding > 0 || rows.take(above_bottom).any(|row| padding(row) > 0);
    Some(Loss { spaces, is_certain })
}
