//! A look round every cell, and a game played out.

use common::prelude::*;
use common::text::join;
use minefield::plain::{count, play};

/// Writes the counts straight into the text, so that a frame stays where it is, or counts the
/// clicks.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let input = input.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ");
    let (lines, margin): (Vec<&str>, usize) = if input.contains('+') {
        (input.lines().map(str::trim).filter(|line| !line.is_empty()).collect(), 1)
    } else {
        (input.split('\n').collect(), 0)
    };
    let mut text: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
    let row = |row: &Vec<char>| row[margin..row.len() - margin].iter().map(|&c| c == '*').collect();
    let mines: Vec<Vec<bool>> = text[margin..text.len() - margin].iter().map(row).collect();
    if part == Part::Two {
        return Ok(play(&mines).into());
    }
    for (y, row) in mines.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| !row[x] && count(&mines, x, y) > 0) {
            text[y + margin][x + margin] = char::from(b"012345678"[count(&mines, x, y)]);
        }
    }
    Ok(join(text.iter().map(String::from_iter), "\n").into())
}
