//! The working: the floor after the first step and the last, and how many move on the way.

use common::prelude::*;

use crate::herds::Herds;
use crate::{EAST, EMPTY, SOUTH, SeaFloor, Standstill};

/// The most cells that a picture has.
const PICTURE_CELLS: usize = 16_000_000;

/// The most cells to look through in all when counting who moves.
const COUNTED_CELLS: usize = 100_000_000;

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
            draw(&stepped(floor)?, out);

            let &Standstill { step, ref herds } = self.end()?;
            out.line("How many move:");
            out.table(["step", "east", "south"], traffic(floor, step, out.limit(3))?, 10);
            out.line("At the end:");
            draw(&herds.floor(), out);
            Ok(())
        });
    }

    /// The floor once the herds have stopped, with those facing east in gold and south in blue.
    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let floor = &self.cells;
        ensure!(
            floor.cells().len() <= PICTURE_CELLS,
            "a picture has at most {PICTURE_CELLS} cells"
        );
        Ok(Some(self.end()?.herds.floor().map(|&cell| match cell {
            EMPTY => Colour::NIGHT,
            EAST => Colour::GOLD,
            _ => Colour::SEA,
        })))
    }
}

fn draw(floor: &Grid<u8>, out: &mut Explanation) {
    out.drawing(floor.width(), floor.height(), |point| char::from(floor[point]));
}

fn stepped(floor: &Grid<u8>) -> Result<Grid<u8>> {
    let before = Herds::new(floor)?;
    let mut after = before.clone();
    after.follow(&before);
    Ok(after.floor())
}

/// The step and how many of each herd move on it, for every step up to `through` and some from
/// there to `last`.
fn traffic(floor: &Grid<u8>, last: usize, through: usize) -> Result<Vec<[usize; 3]>> {
    let shown = [5, 10, 50, 100, last - 1, last];
    let most_rows = (COUNTED_CELLS / floor.cells().len()).max(1);
    let mut herds = Herds::new(floor)?;
    let mut before = herds.clone();
    let mut rows = Vec::new();
    for step in 1..=last {
        std::mem::swap(&mut herds, &mut before);
        herds.follow(&before);
        if step <= through || shown.contains(&step) {
            let (old, new) = (before.floor(), herds.floor());
            let cells = old.cells().iter().zip(new.cells());
            let moved = |herd| cells.clone().filter(|(a, b)| **a == herd && **b != herd).count();
            rows.push([step, moved(EAST), moved(SOUTH)]);
        }
        if rows.len() == most_rows {
            break;
        }
    }
    Ok(rows)
}
