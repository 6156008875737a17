//! Inputs like the official ones, and what those promise.

use common::UnionFind;
use common::prelude::*;
use common::text::join;

use crate::{Line, Pattern, Valley, budget};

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
            let sides = [pattern.rows.width(), pattern.columns.width()];
            ensure!(sides.iter().all(|side| SIDES.contains(side)), "sides are odd, from 7 to 17");
            ensure!(has_both_mirrors(pattern), "a pattern has exactly one mirror for each part");
        }
        Ok(())
    }
}

fn has_both_mirrors(pattern: &Pattern) -> bool {
    [0, 1].into_iter().all(|smudges| pattern.mirror(smudges, &mut budget()).is_ok())
}

/// A pattern with two mirrors, and then a smudge that only one of them sees. It may have more.
fn attempt(rng: &mut Rng, sides: &[usize]) -> Option<Grid<u8>> {
    let mut cells = Grid::new(*rng.pick(sides), *rng.pick(sides), b'.');
    let lines: Vec<_> = Pattern::new(&cells).lines().collect();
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
    has_both_mirrors(&Pattern::new(&cells)).then_some(cells)
}
