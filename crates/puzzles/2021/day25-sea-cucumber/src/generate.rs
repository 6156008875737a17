//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, grids};

use crate::{EAST, EMPTY, SOUTH, SeaFloor, standstill};

/// The side at which floors stop growing with the scale, as each one has to be tried.
const MAX_SIDE: usize = 1000;

/// On a narrower floor the cells ahead and behind are the same, which programs need not expect.
const MIN_SIDE: usize = 3;

/// A floor that stops sooner than this shows up few mistakes.
const MIN_STEPS: usize = 5;

impl Generate for SeaFloor {
    /// Floors are random and half full, like official ones, and never square, which catches
    /// programs that mix up the sides. Large ones nearly always jam; small ones take a few tries.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let height = scale.side(137, 4).min(MAX_SIDE);
        let width = scale.side(139, height + 1).min(MAX_SIDE + 1);
        // Now and then a floor takes ten times as long as usual, which slow programs could not
        // finish.
        let usual = MIN_STEPS..=3 * (width + height);
        let mut percent_full = 50;
        loop {
            let floor = Grid::from_fn(width, height, |_| {
                if rng.percent(percent_full) { *rng.pick(&[EAST, SOUTH]) } else { EMPTY }
            });
            // Each try is fuller, and a full floor is stuck from the start, so this ends.
            if promised_steps(&floor)
                .is_ok_and(|steps| usual.contains(&steps) || percent_full >= 100)
            {
                return write(&floor);
            }
            percent_full += 1;
        }
    }

    fn promises(&self) -> Result<()> {
        let floor = &self.cells;
        promised_steps(floor).map(drop)
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let floor = &self.cells;
        let occupied_cuts = cuts(floor.cells().len())
            .filter(|cut| floor.cells()[cut.clone()].iter().any(|&cell| cell != EMPTY));
        let emptier = occupied_cuts.map(|cut| {
            let mut emptier = floor.clone();
            emptier.cells_mut()[cut].fill(EMPTY);
            emptier
        });
        grids(floor.clone()).chain(emptier).map(|floor| write(&floor))
    }
}

fn write(floor: &Grid<u8>) -> String {
    floor.render(|&cell| char::from(cell))
}

/// The answer for a floor that keeps the promises.
fn promised_steps(floor: &Grid<u8>) -> Result<usize> {
    let (width, height) = (floor.width(), floor.height());
    ensure!(width.min(height) >= MIN_SIDE, "the floor is {MIN_SIDE}×{MIN_SIDE} or more");
    ensure!([EAST, SOUTH].iter().all(|herd| floor.cells().contains(herd)), "there are two herds");
    // Official herds take about twice the sum of the sides.
    let soon = 20 * (width + height);
    let (step, _) =
        standstill(floor, soon).with_context(|| format!("the herds stop by step {soon}"))?;
    Ok(step)
}
