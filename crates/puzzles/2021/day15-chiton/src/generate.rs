//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, squares};

use crate::Cave;

/// How many cells in a hundred have each risk from 1 to 9 in official caves.
const SHARES: [usize; 9] = [9, 6, 6, 7, 8, 9, 12, 16, 27];

/// The smallest cave with room for a [`bend`].
const MIN_SIDE: usize = 5;

/// The side at which caves stop growing with the scale.
const MAX_SIDE: usize = 700;

/// From about this side on, the best path often goes up or left by chance.
const WINDING_SIDE: usize = 50;

impl Generate for Cave {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(100, MIN_SIDE).min(MAX_SIDE);
        let bag: Vec<u8> =
            (1..=9).zip(SHARES).flat_map(|(risk, share)| vec![risk; share]).collect();
        let mut cave = Grid::from_fn(side, side, |_| *rng.pick(&bag));
        if side < WINDING_SIDE && rng.percent(75) {
            bend(rng, &mut cave);
        }
        write(&cave)
    }

    fn promises(&self) -> Result<()> {
        let cave = &self.risks;
        ensure!(
            cave.width() == cave.height() && cave.width() >= 2,
            "the cave is square, 2×2 or more"
        );
        ensure!(!cave.cells().contains(&0), "risks are 1 to 9");
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let cave = &self.risks;
        let risky_cuts = cuts(cave.cells().len())
            .filter(|cut| cave.cells()[cut.clone()].iter().any(|&risk| risk > 1));
        let safer = risky_cuts.map(|cut| {
            let mut safer = cave.clone();
            safer.cells_mut()[cut].fill(1);
            safer
        });
        squares(cave.clone()).chain(safer).map(|cave| write(&cave))
    }
}

/// Clears a safe trail that doubles back once, to catch programs that only go right and down.
fn bend(rng: &mut Rng, cave: &mut Grid<u8>) {
    let last = cave.width() - 1;
    let turn = rng.range(2..=last - 2);
    let low = rng.range(2..=last);
    let high = low - 2;
    let corners = [(0, 0), (0, low), (turn, low), (turn, high), (last, high), (last, last)];
    let goes_left = rng.percent(50);
    for &[(x1, y1), (x2, y2)] in corners.array_windows() {
        for x in x1..=x2 {
            for y in y1.min(y2)..=y1.max(y2) {
                let point = if goes_left { Point::new(y, x) } else { Point::new(x, y) };
                cave[point] = if rng.percent(85) { 1 } else { 2 };
            }
        }
    }
}

fn write(cave: &Grid<u8>) -> String {
    cave.render(|&risk| char::from(b'0' + risk))
}
