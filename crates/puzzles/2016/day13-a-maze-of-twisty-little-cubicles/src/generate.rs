//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Office;

/// Many solutions store a map of about this width and height.
const SIDE: i64 = 52;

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
        let steps = self.steps_to_goal(Self::is_open).context("there is a way to the goal")?;
        let visits = Self { steps, ..*self }.within_reach(Self::is_open)?;
        ensure!(
            visits.iter().all(|(location, _)| location.x < SIDE && location.y < SIDE),
            "a search for the goal stays within a map of 52×52"
        );
        Ok(())
    }

    /// A smaller number would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
