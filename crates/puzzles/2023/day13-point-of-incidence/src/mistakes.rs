//! The classic mistakes.

use common::prelude::*;

use crate::{Fold, Line, Pattern, Valley, budget, mirror};

const LAST_LINE: &str = "the line before the last row or column is never tried";
const LAST_CELL: &str = "two rows or columns are compared without their last cells";
const STOPS_AT_OLD: &str =
    "the search stops at part one's mirror, and misses a new one that is parallel to it";

pub(crate) fn all() -> Vec<Mistake<Valley>> {
    vec![
        Mistake::in_one(
            "the search gives up after the first two equal neighbours in each direction",
            |valley| {
                only(valley, 0, |pattern, line| equal_neighbours(pattern).contains(&Some(line)))
            },
        ),
        Mistake::in_one("the first two equal neighbours are taken for the mirror", |valley| {
            total(valley, |pattern, _| equal_neighbours(pattern).into_iter().flatten().next())
        }),
        Mistake::in_one(LAST_LINE, |valley| only(valley, 0, is_not_last)),
        Mistake::in_one("the line after the first row or column is never tried", |valley| {
            only(valley, 0, |_, line| !matches!(line, Line::Horizontal(1) | Line::Vertical(1)))
        }),
        Mistake::in_one("columns score 100 each, and rows 1", |valley| {
            let patterns = valley.patterns.iter().map(Grid::transposed).collect();
            Valley { patterns, folds: Shared::default() }.part_one()
        }),
        Mistake::in_one(LAST_CELL, |valley| all_but_last_cell(valley, |[y, x]| y.or(x))),
        Mistake::in_one(LAST_CELL, |valley| all_but_last_cell(valley, |[y, x]| x.or(y))),
        Mistake::in_one(LAST_CELL, |valley| {
            all_but_last_cell(valley, |both| Some(both.iter().flatten().sum()))
        }),
        Mistake::in_two(
            "part one's mirror may be found again, rows being tried before columns",
            |valley| total(valley, |_, folds| Some(folds.first()?.line)),
        ),
        Mistake::in_two(
            "part one's mirror may be found again, columns being tried before rows",
            |valley| {
                total(valley, |_, folds| {
                    folds.iter().map(|it| it.line).min_by_key(|&it| is_horizontal(it))
                })
            },
        ),
        Mistake::in_two(STOPS_AT_OLD, |valley| {
            total(valley, |_, folds| {
                let parallel =
                    folds.chunk_by(|a, b| is_horizontal(a.line) == is_horizontal(b.line));
                Some(parallel.map(|folds| folds[0]).find(|fold| fold.smudges == 1)?.line)
            })
        }),
        Mistake::in_two(STOPS_AT_OLD, |valley| total(valley, first_after_cleaning)),
        Mistake::in_two(
            "the smudge may not be in the two rows or columns beside the line",
            |valley| {
                only(valley, 1, |pattern, line| match line {
                    Line::Horizontal(y) => pattern.row(y - 1) == pattern.row(y),
                    Line::Vertical(x) => pattern.rows().all(|row| row[x - 1] == row[x]),
                })
            },
        ),
        Mistake::in_two(LAST_LINE, |valley| only(valley, 1, is_not_last)),
    ]
}

/// Adds up the scores of the chosen lines. A pattern in which none is found scores nothing.
fn total(valley: &Valley, choose: impl Fn(&Pattern, &[Fold]) -> Option<Line>) -> Result<Answer> {
    let patterns = valley.patterns.iter().zip(valley.folds()?);
    let lines = patterns.filter_map(|(pattern, folds)| choose(pattern, folds));
    Ok(lines.map(Line::score).sum::<usize>().into())
}

/// The total if a mirror with so many smudges is found only when it passes the test.
fn only(valley: &Valley, smudges: usize, test: fn(&Pattern, Line) -> bool) -> Result<Answer> {
    total(valley, |pattern, folds| {
        let line = folds.iter().find(|fold| fold.smudges == smudges)?.line;
        test(pattern, line).then_some(line)
    })
}

/// The lines between the first two equal rows, and between the first two equal columns.
fn equal_neighbours(pattern: &Pattern) -> [Option<Line>; 2] {
    let first = |rows: &Pattern| (1..rows.height()).find(|&y| rows.row(y - 1) == rows.row(y));
    [first(pattern).map(Line::Horizontal), first(&pattern.transposed()).map(Line::Vertical)]
}

fn is_horizontal(line: Line) -> bool {
    matches!(line, Line::Horizontal(_))
}

fn is_not_last(pattern: &Pattern, line: Line) -> bool {
    line != Line::Horizontal(pattern.height() - 1) && line != Line::Vertical(pattern.width() - 1)
}

/// Part one, if `choose` makes a pattern's score from those of its first horizontal and its first
/// vertical line that seem to be mirrors.
fn all_but_last_cell(
    valley: &Valley,
    choose: fn([Option<usize>; 2]) -> Option<usize>,
) -> Result<Answer> {
    let mut budget = budget();
    let mut first = |rows: &Pattern| -> Result<Option<usize>> {
        budget.spend(rows.cells().len().saturating_mul(rows.height()))?;
        let row = |y| &rows.row(y)[..rows.width() - 1];
        let seems_a_mirror = |&above: &usize| facing(rows, above).all(|(a, b)| row(a) == row(b));
        Ok((1..rows.height()).find(seems_a_mirror))
    };
    let mut total = 0;
    for pattern in &valley.patterns {
        let horizontal = first(pattern)?.map(Line::Horizontal);
        let vertical = first(&pattern.transposed())?.map(Line::Vertical);
        total += choose([horizontal, vertical].map(|line| line.map(Line::score))).unwrap_or(0);
    }
    Ok(total.into())
}

/// The new mirror, unless the old one is parallel, comes first, and is still a mirror whichever of
/// the two unequal cells is changed.
fn first_after_cleaning(pattern: &Pattern, folds: &[Fold]) -> Option<Line> {
    let new = mirror(folds, 1).ok()?;
    let (rows, old_at, new_at) = match (mirror(folds, 0).ok()?, new) {
        (Line::Horizontal(old), Line::Horizontal(new)) => (pattern.clone(), old, new),
        (Line::Vertical(old), Line::Vertical(new)) => (pattern.transposed(), old, new),
        _ => return Some(new),
    };
    let smudged = facing(&rows, new_at).find(|&(a, b)| rows.row(a) != rows.row(b))?;
    let is_smudged = |y| y == smudged.0 || y == smudged.1;
    let breaks_old = facing(&rows, old_at).any(|(a, b)| is_smudged(a) || is_smudged(b));
    (new_at < old_at || breaks_old).then_some(new)
}

/// The pairs of rows that face each other across a line.
fn facing(rows: &Pattern, above: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..above).rev().zip(above..rows.height())
}
