//! The classic mistakes.

use common::prelude::*;

use crate::{Fold, Line, Pattern, Valley};

const LAST_LINE: &str = "the line before the last row or column is never tried";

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
        Mistake::in_two(
            "the search stops at part one's mirror, and misses a new one that is parallel to it",
            |valley| {
                total(valley, |_, folds| {
                    let parallel =
                        folds.chunk_by(|a, b| is_horizontal(a.line) == is_horizontal(b.line));
                    Some(parallel.map(|folds| folds[0]).find(|fold| fold.smudges == 1)?.line)
                })
            },
        ),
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
