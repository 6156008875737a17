//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::Floor;

impl Generate for Floor {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(rng.range(135..=140), 4);
        let mut rolls = Grid::from_fn(side, side, |_| rng.percent(65));
        // A corner has three neighbours, so a roll there is always free.
        rolls[Point::new(0, side - 1)] = true;
        write(&rolls)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.rolls.width() == self.rolls.height(), "the floor is square");
        ensure!(self.rolls.cells().contains(&true), "there is a roll");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        squares(self.rolls.clone()).map(|rolls| write(&rolls)).chain(cells(input, "@", '.'))
    }
}

fn write(rolls: &Grid<bool>) -> String {
    rolls.render(|&is_roll| if is_roll { '@' } else { '.' })
}
