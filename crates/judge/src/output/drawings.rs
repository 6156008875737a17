//! Answers that take several lines: boards, and letters drawn in dots.

use std::ops::Range;

use common::text::join;
use common::{Entry, Part};

use super::labels::label;

const INK: &str = "#█▓■▉▊▮◼●⬜@*XOxo";
const PAPER: &str = ". _·░▒□◻⬛\u{a0}";

/// If `expected` is drawn and the output has a drawing for it, removes that and says what it shows.
pub fn take(entry: &Entry, lines: &mut Vec<&str>, expected: &str, part: Part) -> Option<String> {
    let is_letters = expected.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_dots = expected.bytes().all(|byte| b"#.\n".contains(&byte)) && expected.contains('#');
    let is_board =
        !expected.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-=,".contains(&byte));
    let (rows, shown) = match () {
        () if expected.is_empty() => return Some(String::new()),
        () if is_letters || is_dots => picture(entry, lines, expected)?,
        () if is_board => board(lines, expected, part)?,
        () => return None,
    };
    lines.drain(rows);
    Some(shown)
}

/// The rows of a picture of letters, and a line to take their place, with any label that they have.
pub fn letters(entry: &Entry, lines: &[&str]) -> Option<(Range<usize>, String)> {
    let (rows, shown) = picture(entry, lines, "\0")?;
    let first = lines[rows.start];
    let label = &first[..first.len() - unlabelled(first).len()];
    shown.bytes().all(|byte| byte.is_ascii_uppercase()).then(|| (rows, format!("{label}{shown}")))
}

/// A line without the label in front of it, if it has one.
fn unlabelled(line: &str) -> &str {
    let Some((_, rest)) = line.contains(':').then(|| label(line)).flatten() else { return line };
    rest.split_once(':').map_or(rest, |(_, rest)| rest.strip_prefix(' ').unwrap_or(rest))
}

/// The expected board, or else as many lines of board-like characters.
fn board(lines: &[&str], expected: &str, part: Part) -> Option<(Range<usize>, String)> {
    // Cells may be printed with spaces between them or without, unless a space is itself a cell.
    let spaced = expected.lines().all(|row| row.chars().skip(1).step_by(2).all(|c| c == ' '));
    let squeeze = |row: &str| if spaced { row.replace(' ', "") } else { row.trim_end().to_owned() };
    let rows: Vec<_> = expected.split('\n').map(squeeze).collect();
    let starts = 0..(lines.len() + 1).saturating_sub(rows.len());
    let window = |start: usize| {
        let rest = lines[start + 1..start + rows.len()].iter().copied();
        [unlabelled(lines[start])].into_iter().chain(rest)
    };
    if let Some(start) = starts.clone().find(|&at| window(at).map(squeeze).eq(rows.iter().cloned()))
    {
        return Some((start..start + rows.len(), expected.to_owned()));
    }
    let is_row = |row: &str| {
        !row.is_empty() && row.chars().all(|c| c.is_ascii_digit() || "xX*.·+-| ".contains(c))
    };
    let heading =
        lines.iter().take(100).position(|line| label(line).is_some_and(|it| it.0 == part));
    let start = starts.skip(heading.unwrap_or(0)).find(|&at| window(at).all(is_row))?;
    Some((start..start + rows.len(), join(window(start), "\n")))
}

/// The picture that shows the expected dots or letters, or else the last picture.
fn picture(entry: &Entry, lines: &[&str], expected: &str) -> Option<(Range<usize>, String)> {
    let is_row = |line: &str| line.chars().all(|c| INK.contains(c) || PAPER.contains(c));
    let target = cropped(&expected.lines().collect::<Vec<_>>(), 1);
    let is_target = |dots: &String| expected.contains('#') && *dots == target;
    let mut last = None;
    let mut end = lines.len();
    // Papers from earlier folds may come first, so the search runs backwards and not for long.
    for _ in 0..4 {
        let has_ink = |line: &&str| is_row(line) && line.contains(|c| INK.contains(c));
        let Some(bottom) = lines[..end].iter().rposition(has_ink) else { break };
        let above = lines[..bottom].iter().rposition(|line| line.is_empty() || !is_row(line));
        let mut rows = above.map_or(0, |above| above + 1)..bottom + 1;
        if above.is_some_and(|above| has_ink(&unlabelled(lines[above]))) {
            rows.start -= 1;
        }
        end = rows.start;
        let drawn: Vec<_> = lines[rows.clone()].iter().map(|line| unlabelled(line)).collect();
        // Some programs print each dot two characters wide.
        let readings = [1, 2].map(|step| cropped(&drawn, step));
        let letters = readings.iter().find_map(|dots| entry.read_drawing(dots));
        if letters.as_deref() == Some(expected) || readings.iter().any(is_target) {
            return Some((rows, expected.to_owned()));
        }
        if last.is_none() && drawn.len() > 2 {
            let [dots, _] = readings;
            last = Some((rows, letters.unwrap_or(dots)));
        }
    }
    // A program that prints both may have drawn something other than its answer.
    last.filter(|_| !lines.iter().any(|line| line.contains(expected)))
}

/// Every `step`th column of a picture, in `#` and `.`, cropped to its ink.
fn cropped(rows: &[&str], step: usize) -> String {
    let ink: Vec<Vec<bool>> =
        rows.iter().map(|row| row.chars().map(|c| INK.contains(c)).collect()).collect();
    let left = ink.iter().filter_map(|row| row.iter().position(|&dot| dot)).min().unwrap_or(0);
    let right = ink.iter().filter_map(|row| row.iter().rposition(|&dot| dot)).max().unwrap_or(0);
    let draw = |row: &Vec<bool>| -> String {
        (left..=right)
            .step_by(step)
            .map(|x| if row.get(x) == Some(&true) { '#' } else { '.' })
            .collect()
    };
    join(ink.iter().skip_while(|row| !row.contains(&true)).map(draw), "\n")
}
