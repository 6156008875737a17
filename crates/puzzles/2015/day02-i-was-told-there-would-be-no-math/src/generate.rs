//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::Presents;

/// The longest edge in official inputs.
const MAX_LENGTH: u32 = 30;

impl Generate for Presents {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut boxes: Vec<[u32; 3]> = (0..scale.count(1000, 2))
            .map(|_| std::array::from_fn(|_| rng.range(1..=MAX_LENGTH)))
            .collect();
        // Even a tiny input has a box with two equal lengths.
        boxes[0][2] = boxes[0][0];
        rng.shuffle(&mut boxes);
        unlines(boxes.iter().map(|lengths| join(lengths, "x")))
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.presents.iter().all(|present| present.short >= 1 && present.long <= MAX_LENGTH),
            "every length is 1 to 30"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 1))
    }
}
