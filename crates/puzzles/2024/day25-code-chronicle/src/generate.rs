//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, sublists};
use common::text::join;

use crate::{INNER_ROWS, Kind, Schematics, Shape, WIDTH};

/// How many different locks there can be, or keys.
const SHAPES: usize = 6_usize.pow(5);

impl Generate for Schematics {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(250, 3).min(SHAPES);
        // One lock and one key fill every column exactly, so that even a tiny input has a fit.
        let exact = rng.below(SHAPES);
        let mut drawings = Vec::new();
        for (kind, first) in [(Kind::Lock, exact), (Kind::Key, SHAPES - 1 - exact)] {
            let mut shapes: Vec<_> = (0..SHAPES).collect();
            shapes.swap(0, first);
            rng.shuffle(&mut shapes[1..]);
            drawings.extend(shapes[..count].iter().map(|&heights| draw(kind, heights)));
        }
        rng.shuffle(&mut drawings);
        join(drawings, "\n")
    }

    fn promises(&self) -> Result<()> {
        ensure!(!self.locks.is_empty() && !self.keys.is_empty(), "there are locks and keys");
        let is_distinct = |all: &[Shape]| all.iter().collect::<FastSet<_>>().len() == all.len();
        ensure!(is_distinct(&self.locks) && is_distinct(&self.keys), "no drawing is repeated");
        Ok(())
    }

    /// Fewer drawings, and then one cell fewer in a drawing.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(input.trim_end().split("\n\n")).map(|kept| kept.join("\n\n") + "\n");
        fewer.chain(cells(input, "#", '.'))
    }
}

/// The drawing whose heights are the digits of a number in base 6.
fn draw(kind: Kind, heights: usize) -> Grid<bool> {
    Grid::from_fn(WIDTH, INNER_ROWS + 2, |Point { x, y }| {
        let height = heights / 6_usize.pow(x as u32) % 6;
        match kind {
            Kind::Lock => y <= height,
            Kind::Key => y + height > INNER_ROWS,
        }
    })
}
