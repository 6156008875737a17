//! The working: the floor after the first step and the last, and how many move on the way.

use common::prelude::*;

use crate::{EAST, EMPTY, Herds, SOUTH, SeaFloor, standstill};

/// The most cells to look through in all when counting who moves.
const COUNTED_CELLS: usize = 200_000_000;

impl Explain for SeaFloor {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["gold: the herd that faces east; blue: the herd that faces south"; 2];

    fn working(&self, out: &mut Explanation) {
        let floor = &self.cells;
        let count =
            |herd| floor.cells().iter().map(|&cell| usize::from(cell == herd)).sum::<usize>();
        out.line(format_args!(
            "A floor of {}×{}, with {} facing east and {} facing south.",
            floor.width(),
            floor.height(),
            count(EAST),
            count(SOUTH),
        ));
        out.part(Part::One, |out| {
            out.line("After step 1:");
            draw(&stepped(floor), out);

            let (step, herds) = standstill(floor, usize::MAX)?;
            out.line("How many move:");
            out.table(["step", "east", "south"], traffic(floor, step, out.limit(3))?, 10);
            out.line("At the end:");
            draw(&herds.floor(floor.height()), out);
            Ok(())
        });
    }

    /// The floor once the herds have stopped, with those facing east in gold and south in blue.
    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let (_, herds) = standstill(&self.cells, usize::MAX)?;
        Ok(Some(herds.floor(self.cells.height()).map(|&cell| match cell {
            EMPTY => Colour::NIGHT,
            EAST => Colour::GOLD,
            _ => Colour::SEA,
        })))
    }
}

fn draw(floor: &Grid<u8>, out: &mut Explanation) {
    out.drawing(floor.width(), floor.height(), |point| char::from(floor[point]));
}

impl Herds {
    /// The floor as it would be written.
    fn floor(&self, height: usize) -> Grid<u8> {
        let depth = self.strips.width() - 2;
        Grid::from_fn(self.width, height, |Point { x, y }| {
            let row = &self.strips.row(x / 64)[y % depth + 1];
            let has = |herd: &[u64]| herd[y / depth] >> (x % 64) & 1 == 1;
            match (has(&row.east), has(&row.south)) {
                (true, _) => EAST,
                (_, true) => SOUTH,
                _ => EMPTY,
            }
        })
    }
}

fn stepped(floor: &Grid<u8>) -> Grid<u8> {
    let before = Herds::new(floor);
    let mut after = before.clone();
    before.step(&mut after);
    after.floor(floor.height())
}

/// The step and how many of each herd move on it, for every step up to `through` and some from
/// there to `last`.
fn traffic(floor: &Grid<u8>, last: usize, through: usize) -> Result<Vec<[usize; 3]>> {
    let shown = [5, 10, 50, 100, last - 1, last];
    let mut budget = Budget::new(COUNTED_CELLS, || anyhow!("there are too many steps to list"));
    let mut herds = Herds::new(floor);
    let mut before = herds.clone();
    let mut rows = Vec::new();
    for step in 1..=last {
        std::mem::swap(&mut herds, &mut before);
        before.step(&mut herds);
        if step <= through || shown.contains(&step) {
            budget.spend(floor.cells().len() + 100)?;
            let (old, new) = (before.floor(floor.height()), herds.floor(floor.height()));
            let cells = old.cells().iter().zip(new.cells());
            let moved = |herd| cells.clone().filter(|(a, b)| **a == herd && **b != herd).count();
            rows.push([step, moved(EAST), moved(SOUTH)]);
        }
    }
    Ok(rows)
}
