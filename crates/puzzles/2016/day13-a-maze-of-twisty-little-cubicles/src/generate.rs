//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Office;
use crate::explain::route;

/// Many solutions store a map of this width and height.
const SIDE: i64 = 50;

impl Generate for Office {
    /// About one number in a hundred has a way to the goal. The scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        loop {
            let text = format!("{}\n", rng.range(2000..=9999));
            if Self::parse(&text).is_ok_and(|office| office.promises().is_ok()) {
                return text;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!((1000..=9999).contains(&self.favourite), "the number has four digits");
        let mut locations = route(self).context("there is a way to the goal")?;
        locations.extend(self.within_reach(Self::is_open)?.iter().map(|visit| visit.0));
        let is_inside = |location: &Vec2| location.x < SIDE && location.y < SIDE;
        ensure!(locations.iter().all(is_inside), "a map of 50×50 is large enough");
        Ok(())
    }

    /// A smaller number would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
