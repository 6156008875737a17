//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, towards};

use crate::{Manifold, SPLITTER};

/// A row of splitters at most doubles the timelines, so with this many the answer fits 128 bits.
const MAX_LEVELS: usize = 127;

impl Generate for Manifold {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let levels = scale.side(70, 3).min(MAX_LEVELS);
        tree(levels, |point| {
            let is_outermost = point.x.abs_diff(levels) + 1 == point.y / 2;
            is_outermost || rng.percent(67)
        })
    }

    fn promises(&self) -> Result<()> {
        let (levels, width) = (self.start.x, self.map.width());
        ensure!(
            self.start.y == 0 && width == 2 * levels + 1 && self.map.height() == width + 1,
            "`S` is in the middle of the top row, and the map is one taller than it is wide"
        );
        ensure!(
            self.map.points_where(|&cell| cell == SPLITTER).all(|point| is_fork(levels, point)),
            "splitters stand in a triangle below `S`, in every other row and in staggered columns"
        );
        ensure!(self.map.get(Point::new(levels, 2)) == Some(&SPLITTER), "a splitter is below `S`");
        Ok(())
    }

    /// Fewer rows of splitters, and then fewer splitters in them.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let levels = self.start.x;
        let tops = towards(levels as i64, 1).map(|fewer| fewer as usize);
        let tops = tops.filter(move |&fewer| fewer < levels && 2 * fewer < self.map.height());
        let top = move |fewer| {
            tree(fewer, |Point { x, y }| {
                self.map.get(Point::new(x + levels - fewer, y)) == Some(&SPLITTER)
            })
        };
        tops.map(top).chain(cells(input, "^", '.'))
    }
}

/// A map with this many rows of splitters, which stand at the forks that `is_chosen` picks.
fn tree(levels: usize, mut is_chosen: impl FnMut(Point) -> bool) -> String {
    let cell = |point| if is_fork(levels, point) && is_chosen(point) { SPLITTER } else { b'.' };
    let mut map = Grid::from_fn(2 * levels + 1, 2 * levels + 2, cell);
    map[Point::new(levels, 0)] = b'S';
    map.to_string()
}

/// Whether a full triangle below column `middle` has a splitter here.
fn is_fork(middle: usize, Point { x, y }: Point) -> bool {
    let (level, aside) = (y / 2, x.abs_diff(middle));
    y.is_multiple_of(2) && aside < level && (level - aside) % 2 == 1
}
