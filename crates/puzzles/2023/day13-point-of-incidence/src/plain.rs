//! Mirrors are checked row against row, and every cell is tried as the smudge.

use common::parse::{self, blocks, grid};
use common::prelude::*;

use crate::Line;

/// Adds up the scores of the mirrors.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(2_000_000_000);
    let mut total = 0;
    for pattern in parse::all(input, blocks(grid("a cell", |_| true)))? {
        budget.spend(pattern.cells().len().pow(2))?;
        let lines = if part == Part::One { mirrors(&pattern) } else { new_mirrors(&pattern) };
        let [line] = lines[..] else { bail!("a pattern has {} mirrors", lines.len()) };
        total += line.score();
    }
    Ok(total.into())
}

/// The mirrors that appear when some cell is flipped.
fn new_mirrors(pattern: &Grid<u8>) -> Vec<Line> {
    let (old, mut new) = (mirrors(pattern), Vec::new());
    for smudge in pattern.points() {
        let mut mended = pattern.clone();
        mended[smudge] = if pattern[smudge] == b'#' { b'.' } else { b'#' };
        for line in mirrors(&mended) {
            if !old.contains(&line) && !new.contains(&line) {
                new.push(line);
            }
        }
    }
    new
}

fn mirrors(pattern: &Grid<u8>) -> Vec<Line> {
    let turned = pattern.transposed();
    let horizontal = rows_above_mirrors(pattern).map(Line::Horizontal);
    horizontal.chain(rows_above_mirrors(&turned).map(Line::Vertical)).collect()
}

fn rows_above_mirrors(pattern: &Grid<u8>) -> impl Iterator<Item = usize> {
    (1..pattern.height()).filter(|&line| {
        let mut pairs = (0..line).rev().zip(line..pattern.height());
        pairs.all(|(above, below)| pattern.row(above) == pattern.row(below))
    })
}
