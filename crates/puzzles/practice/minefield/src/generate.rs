//! Making a board, and making one smaller. Each puzzle writes the result in its own notation.

use common::prelude::*;
use common::shrink::cuts;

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
    let (width, height) = (field.cells.width(), field.cells.height());
    let is_mine = move |x, y| field.cells[Point::new(x, y)] == field.mine;
    let fewer_rows = cuts(height).map(move |cut| {
        Grid::from_fn(width, height - cut.len(), |Point { x, y }| {
            is_mine(x, if y < cut.start { y } else { y + cut.len() })
        })
    });
    let fewer_columns = cuts(width).map(move |cut| {
        Grid::from_fn(width - cut.len(), height, |Point { x, y }| {
            is_mine(if x < cut.start { x } else { x + cut.len() }, y)
        })
    });
    let mined =
        cuts(width * height).filter(|cut| field.cells.cells()[cut.clone()].contains(&field.mine));
    let fewer_mines = mined.map(|cut| {
        let mut mines = field.cells.map(|&cell| cell == field.mine);
        mines.cells_mut()[cut].fill(false);
        mines
    });
    fewer_rows.chain(fewer_columns).chain(fewer_mines)
}
