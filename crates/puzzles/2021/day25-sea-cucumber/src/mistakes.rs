//! The classic mistakes.

use common::prelude::*;

use crate::{EAST, EMPTY, SOUTH, SeaFloor, standstill};

pub(crate) fn all() -> Vec<Mistake<SeaFloor>> {
    vec![
        Mistake::in_one("the step on which nobody moves is not counted", |floor| {
            Ok((standstill(&floor.cells, usize::MAX)?.0 - 1).into())
        }),
        Mistake::in_one("the herd that faces south moves first", |floor| {
            let mirrored = floor.cells.transposed().map(|&cell| match cell {
                EAST => SOUTH,
                SOUTH => EAST,
                _ => EMPTY,
            });
            Ok(standstill(&mirrored, usize::MAX)?.0.into())
        }),
        Mistake::in_one("sea cucumbers stop at the edges, and do not wrap round", |floor| {
            let (width, height) = (floor.cells.width(), floor.cells.height());
            // A full column and a full row along the far edges never move.
            let walled = Grid::from_fn(width + 1, height + 1, |cell| {
                let wall = if cell.x == width { SOUTH } else { EAST };
                floor.cells.get(cell).copied().unwrap_or(wall)
            });
            Ok(standstill(&walled, usize::MAX)?.0.into())
        }),
        Mistake::in_one(
            "the grid is changed in place, so that one that wraps round can take a cell that was \
             emptied in the same step",
            simulated_in_place,
        ),
        Mistake::off_by_one(Part::One),
    ]
}

/// Moves a herd along a line from its start, with each sea cucumber seeing the moves before it.
fn in_place(line: &mut [u8], herd: u8) -> bool {
    let (mut at, mut has_moved) = (0, false);
    while at < line.len() {
        let ahead = if at + 1 == line.len() { 0 } else { at + 1 };
        if line[at] == herd && line[ahead] == EMPTY {
            line.swap(at, ahead);
            has_moved = true;
            at += 1;
        }
        at += 1;
    }
    has_moved
}

fn simulated_in_place(floor: &SeaFloor) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut cells = floor.cells.clone();
    let mut steps = 0_usize;
    loop {
        budget.spend(cells.cells().len() + 50)?;
        steps += 1;
        let mut has_moved = false;
        for herd in [EAST, SOUTH] {
            for y in 0..cells.height() {
                has_moved |= in_place(cells.row_mut(y), herd);
            }
            cells = cells.transposed();
        }
        if !has_moved {
            return Ok(steps.into());
        }
    }
}
