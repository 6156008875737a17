//! Making a board, and making one smaller. Each puzzle writes the result in its own notation.

use common::prelude::*;
use common::shrink::{cuts, grids};

use crate::Minefield;

/// Where the mines are on a new board. Scale 1 is the 30×16 of the game's expert level.
///
/// The board is never square, so that a program cannot mix up rows and columns unnoticed.
pub fn mines(rng: &mut Rng, scale: Scale) -> Grid<bool> {
    let height = scale.side(16, rng.range(3..=4));
    let width = scale.side(30, height + rng.range(1..=2));
    let density = rng.range(8..=22);
    let mut mines = Grid::from_fn(width, height, |_| rng.percent(density));
    // A mine on an edge catches neighbours that wrap round to the other side.
    mines[Point::new(*rng.pick(&[0, width - 1]), rng.below(height))] = true;
    mines
}

/// Where the mines are on simpler boards: with fewer rows, fewer columns, or fewer mines.
pub fn shrink(field: &Minefield) -> impl Iterator<Item = Grid<bool>> {
    let mines = || field.cells.map(|&cell| cell == field.mine);
    let cells = field.cells.cells();
    let mined = cuts(cells.len()).filter(|cut| cells[cut.clone()].contains(&field.mine));
    let fewer_mines = mined.map(move |cut| {
        let mut mines = mines();
        mines.cells_mut()[cut].fill(false);
        mines
    });
    grids(mines()).chain(fewer_mines)
}
