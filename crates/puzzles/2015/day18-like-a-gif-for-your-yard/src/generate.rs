//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::explain::frame;
use crate::{Yard, count};

/// A grid with a longer side than this is all but certain to keep some lights on.
const SMALL: usize = 30;

impl Generate for Yard {
    /// Each light is on or off by the toss of a coin. A small grid that goes dark is tossed again.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(100, 5);
        loop {
            let input = written(&Grid::from_fn(side, side, |_| rng.percent(50)));
            if side > SMALL || Self::parse(&input).is_ok_and(|yard| yard.promises().is_ok()) {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.lights.width() == self.lights.height(), "the grid is square");
        let last = self.animate(Part::One, |_| {})?;
        ensure!(count(&last) > 0, "some lights are still on after the last step");
        Ok(())
    }

    /// A smaller square, and then fewer lights that are on.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let squares = shrink::squares(frame(&self.lights)).map(|is_on| written(&is_on));
        squares.chain(shrink::cells(input, "#", '.'))
    }
}

fn written(is_on: &Grid<bool>) -> String {
    is_on.render(|&on| if on { '#' } else { '.' })
}
