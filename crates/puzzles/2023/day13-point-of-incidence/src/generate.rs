//! Inputs like the official ones, and what those promise.

use std::iter::once;

use common::UnionFind;
use common::prelude::*;
use common::shrink::{grids, sublists};
use common::text::join;

use crate::{Line, Pattern, Valley, budget, folds, mirror};

/// The widths and heights of official patterns.
const SIDES: [usize; 6] = [7, 9, 11, 13, 15, 17];

impl Generate for Valley {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let sides = if scale.factor() < 0.05 { &SIDES[..2] } else { &SIDES };
        join(
            std::iter::repeat_with(|| attempt(rng, sides)).flatten().take(scale.count(100, 1)),
            "\n",
        )
    }

    fn promises(&self) -> Result<()> {
        for pattern in &self.patterns {
            let sides = [pattern.width(), pattern.height()];
            ensure!(sides.iter().all(|side| SIDES.contains(side)), "sides are odd, from 7 to 17");
            ensure!(has_both_mirrors(pattern), "a pattern has exactly one mirror for each part");
        }
        Ok(())
    }

    /// Fewer patterns, and then one pattern with fewer rows or columns.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(&self.patterns).map(|patterns| join(patterns, "\n"));
        let smaller = self.patterns.iter().enumerate().flat_map(move |(index, pattern)| {
            grids(pattern.clone()).flat_map(|it| once(it.clone()).chain(grids(it))).map(move |it| {
                let mut patterns = self.patterns.clone();
                patterns[index] = it;
                join(patterns, "\n")
            })
        });
        fewer.chain(smaller)
    }
}

fn has_both_mirrors(pattern: &Pattern) -> bool {
    folds(pattern, &mut budget()).is_ok_and(|it| mirror(&it, 0).is_ok() && mirror(&it, 1).is_ok())
}

/// A pattern with two mirrors, and then a smudge that only one of them sees. It may have more.
fn attempt(rng: &mut Rng, sides: &[usize]) -> Option<Grid<u8>> {
    let mut cells = Grid::new(*rng.pick(sides), *rng.pick(sides), b'.');
    let horizontal = (1..cells.height()).map(Line::Horizontal);
    let lines: Vec<_> = horizontal.chain((1..cells.width()).map(Line::Vertical)).collect();
    let (clean, smudged) = (*rng.pick(&lines), *rng.pick(&lines));
    let image = |point: Point, line| {
        let image = match line {
            Line::Horizontal(rows) => Point { y: (2 * rows - 1).checked_sub(point.y)?, ..point },
            Line::Vertical(columns) => {
                Point { x: (2 * columns - 1).checked_sub(point.x)?, ..point }
            }
        };
        cells.contains(image).then(|| cells.index_of(image))
    };
    let is_smudge =
        |&point: &Point| image(point, clean).is_none() && image(point, smudged).is_some();
    let smudges: Vec<_> = cells.points().filter(is_smudge).collect();
    let smudge = *smudges.get(rng.below(smudges.len()))?;

    let mut alike = UnionFind::new(cells.cells().len());
    for (index, point) in cells.points().enumerate() {
        for other in [clean, smudged].into_iter().filter_map(|line| image(point, line)) {
            alike.join(index, other);
        }
    }
    let colours = cells.map(|_| *rng.pick(b".#"));
    for (index, cell) in cells.cells_mut().iter_mut().enumerate() {
        *cell = colours.cells()[alike.root(index)];
    }
    cells[smudge] = if cells[smudge] == b'#' { b'.' } else { b'#' };
    has_both_mirrors(&cells).then_some(cells)
}
