//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{ACTIONS, Lights, SIDE};

impl Generate for Lights {
    /// A small input keeps to one corner of the grid, so that it can be drawn by hand.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let last = scale.count(SIDE, 5).min(SIDE) - 1;
        // Even a tiny input has each action.
        let mut actions = ACTIONS.to_vec();
        actions.resize_with(scale.count(300, 4), || *rng.pick(&ACTIONS));
        rng.shuffle(&mut actions);
        unlines(actions.into_iter().map(|(words, _)| {
            let [left, top] = [(); 2].map(|()| rng.range(0..=last));
            let [right, bottom] = [left, top].map(|start| rng.range(start..=last));
            format!("{words} {left},{top} through {right},{bottom}")
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.instructions.iter().all(|instruction| instruction.is_in_order),
            "every rectangle goes from its top left corner to its bottom right"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 0))
    }
}
