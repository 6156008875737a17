//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::Directions;

impl Generate for Directions {
    /// Santa climbs for a while, goes deep underground, and climbs out again.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let length = scale.count(7000, 8);
        loop {
            let mut text = String::new();
            let mut floor = 0;
            for index in 0..length {
                let goes_up = match index / length.div_ceil(7) {
                    0 => floor == 0 || rng.percent(57),
                    1..=3 => rng.percent(37),
                    _ => rng.percent(64),
                };
                floor += if goes_up { 1 } else { -1 };
                text.push(if goes_up { '(' } else { ')' });
            }
            if Self::parse(&text).is_ok_and(|directions| directions.promises().is_ok()) {
                return text + "\n";
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.steps[0] == 1, "the first step is up");
        ensure!(self.first_in_basement().is_ok(), "Santa enters the basement");
        ensure!(self.last_floor() > 0, "Santa ends above the ground floor");
        Ok(())
    }

    /// Few cuts of a long input keep the promises, so short new ones come first.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>().chain(shrink::text(input))
    }
}
