//! New and smaller boards, written as the challenge writes them.

use common::prelude::*;
use common::text::{join, unlines};
use minefield::Minefield;

pub(crate) fn input(rng: &mut Rng, scale: Scale) -> String {
    write(&minefield::generate::mines(rng, scale))
}

pub(crate) fn shrink(field: &Minefield) -> impl Iterator<Item = String> {
    minefield::generate::shrink(field).map(|mines| write(&mines))
}

fn write(mines: &Grid<bool>) -> String {
    let symbol = |&is_mine: &bool| if is_mine { 'x' } else { '*' };
    unlines(mines.rows().map(|row| join(row.iter().map(symbol), " ")))
}
