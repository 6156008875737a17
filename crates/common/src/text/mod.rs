//! Evening out the ways in which the same input gets saved.

mod margin;
mod repair;

use std::sync::Arc;

pub use repair::Layout;
pub(crate) use {margin::with_margin, repair::repair};

/// Whether spaces around an input mean anything to its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spaces {
    /// Every space and blank line reaches the parser.
    Kept,
    /// Blank lines at either end, trailing spaces and a common indent are removed, and
    /// non-breaking spaces become plain ones.
    Trimmed,
}

/// A place in a file. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Position {
    /// The position of the byte at `offset` in `text`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

/// Text that is ready for a parser, and the way back to the file that it came from.
#[derive(Clone, Debug)]
pub struct Tidy {
    text: String,
    skipped_lines: usize,
    indent: usize,
    /// If bytes have been [removed](Self::without): the text before that, and where each byte that
    /// is left stood in it.
    before_repair: Option<(Arc<str>, Vec<usize>)>,
}

impl Tidy {
    /// The text: lines end in `\n` alone, and the last one has no ending.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Where the byte at `offset` in the tidy text stood in the original.
    pub fn position(&self, offset: usize) -> Position {
        let (text, offset) = match &self.before_repair {
            Some((text, origins)) => (&**text, origins.get(offset).copied().unwrap_or(text.len())),
            None => (self.as_str(), offset),
        };
        let Position { line, column } = Position::of(text, offset);
        let is_blank = text.split('\n').nth(line - 1).is_none_or(str::is_empty);
        let indent = if is_blank { 0 } else { self.indent };
        Position { line: line + self.skipped_lines, column: column + indent }
    }

    /// The text with tabs as spaces, and without the characters whose offsets `is_removed` picks.
    fn without(&self, mut is_removed: impl FnMut(usize, char) -> bool) -> Self {
        let (mut text, mut origins) = (String::new(), Vec::new());
        for (offset, c) in self.text.char_indices().filter(|&(offset, c)| !is_removed(offset, c)) {
            text.push(if c == '\t' { ' ' } else { c });
            let origin = self.before_repair.as_ref().map_or(offset, |(_, origins)| origins[offset]);
            origins.extend(origin..origin + c.len_utf8());
        }
        let before = self.before_repair.as_ref().map(|(before, _)| Arc::clone(before));
        let before_repair = Some((before.unwrap_or_else(|| self.as_str().into()), origins));
        Self { text, before_repair, ..*self }
    }
}

/// The lines of a file, whether they end in LF, CRLF or (if it has no LF at all) CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_terminator(ending).map(|line| line.trim_end_matches('\r'))
}

/// Removes a byte order mark, a Markdown fence round the text, carriage returns and the final newline,
/// and whatever `spaces` allows.
///
/// ```
/// use common::text::{Position, Spaces, tidy};
///
/// let text = tidy("\r\n  1 \r\n  2\r\n", Spaces::Trimmed);
/// assert_eq!(text.as_str(), "1\n2");
/// assert_eq!(text.position(2), Position { line: 3, column: 3 });
/// assert_eq!(tidy(" * \r\n   \r\n", Spaces::Kept).as_str(), " * \n   ");
/// ```
pub fn tidy(original: &str, spaces: Spaces) -> Tidy {
    let (fence_lines, original) = unwrapped(original);
    let mut text = String::with_capacity(original.len() + 1);
    if spaces == Spaces::Kept {
        text.extend(lines(original).flat_map(|line| [line, "\n"]));
        text.pop();
        return Tidy { text, skipped_lines: fence_lines, indent: 0, before_repair: None };
    }

    let trimmed = lines(original).map(|line| line.trim_end_matches(is_space));
    let skipped_lines = trimmed.clone().take_while(|line| line.is_empty()).count();
    let indents = trimmed.clone().filter_map(|line| line.chars().position(|c| !is_space(c)));
    let indent = indents.min().unwrap_or(0);
    for line in trimmed.skip(skipped_lines) {
        let start = line.char_indices().nth(indent).map_or(0, |(offset, _)| offset);
        text.push_str(&line[start..]);
        text.push('\n');
    }
    text.truncate(text.trim_end_matches('\n').len());
    if !text.is_ascii() {
        text = text.replace(NON_BREAKING, " ");
    }
    Tidy { text, skipped_lines: fence_lines + skipped_lines, indent, before_repair: None }
}

/// The text without a byte order mark or a fence round it, and how many lines come before that.
fn unwrapped(text: &str) -> (usize, &str) {
    // Old Windows tools close a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    unfenced(text).unwrap_or((0, text))
}

/// The lines inside a Markdown code fence, and how many lines come before them.
fn unfenced(text: &str) -> Option<(usize, &str)> {
    let opening = text.trim_start().strip_prefix("```")?;
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let (label, rest) = opening.split_once(ending)?;
    let (inside, closing) = rest.split_at(rest.trim_end().rfind(ending)? + 1);
    let is_fence = closing.trim().starts_with("```") && closing.trim().bytes().all(|b| b == b'`');
    let is_label = label.trim_matches('`').trim().chars().all(char::is_alphabetic);
    let before = text[..text.len() - rest.len()].matches(ending).count();
    (is_fence && is_label).then_some((before, inside))
}

const NON_BREAKING: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

fn is_space(c: char) -> bool {
    c == ' ' || c == '\t' || NON_BREAKING.contains(&c)
}

/// Writes the items with `separator` between them.
///
/// ```
/// assert_eq!(common::text::join([3, 4, 5], ","), "3,4,5");
/// ```
pub fn join(items: impl IntoIterator<Item: std::fmt::Display>, separator: &str) -> String {
    // Not generic, so that it is compiled once for all callers.
    fn push(text: &mut String, separator: &str, item: &dyn std::fmt::Display) {
        use std::fmt::Write as _;

        write!(text, "{separator}{item}").expect("a String accepts any text");
    }

    let mut text = String::new();
    let mut before = "";
    for item in items {
        push(&mut text, before, &item);
        before = separator;
    }
    text
}

/// Writes each item on a line of its own, with a final newline, as official inputs have.
///
/// ```
/// assert_eq!(common::text::unlines([3, 4]), "3\n4\n");
/// ```
pub fn unlines(items: impl IntoIterator<Item: std::fmt::Display>) -> String {
    join(items, "\n") + "\n"
}

/// A count with its noun, which must have a regular plural.
///
/// ```
/// assert_eq!(common::text::counted(1, "board"), "1 board");
/// assert_eq!(common::text::counted(3, "board"), "3 boards");
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
