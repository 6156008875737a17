//! Undoing the edits that pasted text picks up.
//!
//! Each repair is tried in turn on text that does not parse, and is kept only if the parser then
//! gets further. The parser stays the judge, so no day needs code for this.
//!
//! Double-spaced blocks cannot wait for that, since they may well parse, with every line as a block
//! of its own. They are known by their look, and are mended first.

use anyhow::Result;

use super::Tidy;
use crate::parse::ParseError;
use crate::{Reading, Solver};

/// What the white space inside a puzzle's input means, and so which edits can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Spaces only separate things. Stray spaces and tabs are dropped, as are spaces after commas,
    /// and blank lines that the format has no place for.
    Free,
    /// Like [`Free`](Self::Free), and comments from `#` or `//` to the end of a line are dropped.
    Program,
    /// The column in which a thing stands matters, so only stray blank lines are dropped. A first
    /// line that has lost its leading spaces gets them back, if padded rows show how many.
    Columns,
    /// Any text is a valid input, and nothing is dropped.
    Any,
}

/// A longer text is not one that somebody has pasted.
const LONGEST: usize = 4 << 20;

/// The bytes that all the attempts together may cover.
const MAX_WORK: usize = 32 << 20;

type Parser<'a> = &'a dyn Fn(&str) -> Result<Box<dyn Solver>>;

/// Parses the text, with whatever repairs it needs and `layout` allows.
pub(crate) fn repair(text: Tidy, layout: Layout, parse: Parser<'_>) -> Reading {
    let attempt = |text: Tidy, notes| Reading { solver: parse(text.as_str()), text, notes };
    let length = text.as_str().len();
    if layout == Layout::Any || length > LONGEST {
        return attempt(text, Vec::new());
    }
    let mut best = if has_doubled_blocks(text.as_str()) {
        attempt(single_spaced(&text), vec![DOUBLE_SPACED.to_owned()])
    } else {
        attempt(text, Vec::new())
    };
    // Dropping a blank line that was meant to be there can hide the real fault for a line or two.
    // So unless all turns out well, the error is the one from before that.
    let mut first_doubt = None;
    for _ in 0..(MAX_WORK / length.max(1)).min(500) {
        let Some(fault) = fault(&best) else { break };
        let mut attempts = REPAIRS.iter().filter_map(|repair| {
            let (text, note) = repair(&best.text, layout, fault)?;
            let (is_changed, is_noted) = (text.as_str() != best.text.as_str(), note.is_some());
            let notes = best.notes.iter().cloned().chain(note).collect();
            is_changed.then(|| (attempt(text, notes), is_noted))
        });
        let Some((better, is_noted)) = attempts.find(|(it, _)| reach(it) > reach(&best)) else {
            break;
        };
        let worse = std::mem::replace(&mut best, better);
        if is_noted && !error(&worse).is_some_and(ParseError::is_left_over) {
            first_doubt.get_or_insert(worse);
        }
    }
    first_doubt.filter(|_| best.solver.is_err()).unwrap_or(best)
}

fn error(reading: &Reading) -> Option<&ParseError> {
    reading.solver.as_ref().err()?.downcast_ref()
}

/// The offset at which the parser stopped, if it did.
fn fault(reading: &Reading) -> Option<usize> {
    error(reading)?.offset_in(reading.text.as_str())
}

/// How far into the file the parser got, as a line and a column.
fn reach(reading: &Reading) -> (usize, usize) {
    let position = fault(reading).map(|offset| reading.text.position(offset));
    position.map_or((usize::MAX, 0), |at| (at.line, at.column))
}

/// Given the offset of a fault: the changed text, and a note if the user should hear of the change.
type Repair = fn(&Tidy, Layout, usize) -> Option<(Tidy, Option<String>)>;

const REPAIRS: [Repair; 6] = [
    page_sentence,
    comments,
    stray_spaces,
    spaces_after_commas,
    double_spacing,
    blank_line_at_fault,
];

fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}

/// Where the page itself gives the input, people copy the whole sentence: "Your puzzle input is 7."
fn page_sentence(text: &Tidy, _: Layout, _: usize) -> Option<(Tidy, Option<String>)> {
    let all = text.as_str();
    let rest = all.strip_prefix("Your puzzle input ")?;
    let rest = ["is still ", "is ", "was "].iter().find_map(|verb| rest.strip_prefix(verb))?;
    let rest = rest.trim_start_matches('`');
    let start = all.len() - rest.len();
    // Only the last dot is a full stop. Any others are part of the input.
    let value = start..start + rest.strip_suffix('.').unwrap_or(rest).trim_end_matches('`').len();
    (!value.is_empty()).then(|| (text.without(|offset, _| !value.contains(&offset)), None))
}

fn comments(text: &Tidy, layout: Layout, _: usize) -> Option<(Tidy, Option<String>)> {
    if layout != Layout::Program {
        return None;
    }
    // A line with no code goes altogether, and the others keep the newline before them.
    let mut is_kept = vec![false; text.as_str().len()];
    let (mut start, mut is_first) = (0, true);
    for line in text.as_str().split('\n') {
        let end = ["#", "//"].iter().filter_map(|mark| line.find(mark)).min();
        let code = line[..end.unwrap_or(line.len())].trim_end();
        if !code.is_empty() || end.is_none() {
            is_kept[start - usize::from(!is_first)..start + code.len()].fill(true);
            is_first &= code.is_empty();
        }
        start += line.len() + 1;
    }
    Some((text.without(|offset, _| !is_kept[offset]), None))
}

fn stray_spaces(text: &Tidy, layout: Layout, _: usize) -> Option<(Tidy, Option<String>)> {
    let is_stray = |offset: usize, c| {
        let before = text.as_str()[..offset].chars().next_back();
        is_blank(c) && before.is_none_or(|before| is_blank(before) || before == '\n')
    };
    (layout != Layout::Columns).then(|| (text.without(is_stray), None))
}

fn spaces_after_commas(text: &Tidy, layout: Layout, _: usize) -> Option<(Tidy, Option<String>)> {
    let mut last_kept = '\n';
    let is_stray = |_, c| {
        let is_stray = last_kept == ',' && is_blank(c);
        last_kept = if is_stray { last_kept } else { c };
        is_stray
    };
    (layout != Layout::Columns).then(|| (text.without(is_stray), None))
}

const DOUBLE_SPACED: &str = "every other line is blank; those were skipped";

/// Whether every line is followed by a blank one, and so is some line that was blank itself. With no
/// such line, the text could as well be blocks of one line each.
fn has_doubled_blocks(text: &str) -> bool {
    text.split('\n').skip(1).step_by(2).all(str::is_empty) && text.contains("\n\n\n\n")
}

/// Some editors double every line ending, and others all but those of blank lines.
fn double_spacing(text: &Tidy, _: Layout, _: usize) -> Option<(Tidy, Option<String>)> {
    let lines = text.as_str().split('\n');
    let is_spaced = lines.clone().zip(lines.skip(1)).all(|(a, b)| a.is_empty() || b.is_empty());
    let is_long_enough = text.as_str().matches('\n').count() >= 4;
    (is_spaced && is_long_enough).then(|| (single_spaced(text), Some(DOUBLE_SPACED.to_owned())))
}

/// The text without every second newline of each run of them.
fn single_spaced(text: &Tidy) -> Tidy {
    let mut run = 0;
    text.without(|_, c| {
        run = if c == '\n' { run + 1 } else { 0 };
        c == '\n' && run % 2 == 0
    })
}

/// The blank lines that the fault is on, just after or just before.
fn blank_line_at_fault(text: &Tidy, _: Layout, fault: usize) -> Option<(Tidy, Option<String>)> {
    let all = text.as_str();
    let fault = all.floor_char_boundary(fault);
    let is_before = all[fault..].starts_with("\n\n");
    let near = if is_before { fault } else { all[..fault].rfind('\n')? };
    let first = all[..near].trim_end_matches('\n').len() + 1;
    let blanks = first..all.len() - all[first..].trim_start_matches('\n').len();
    let line = text.position(first).line;
    (!blanks.is_empty()).then(|| {
        let note = format!("line {line} is blank, and was skipped");
        (text.without(|offset, _| blanks.contains(&offset)), Some(note))
    })
}
