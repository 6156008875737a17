//! Making inputs, and making one simpler. Any two starts could be official, and nothing scales.

use common::prelude::*;

use crate::{Game, SPACES};

impl Generate for Game {
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        // A start of 10 catches programs that read one digit, so it comes up more than its share.
        let mut start = || if rng.percent(15) { SPACES } else { rng.range(1..=SPACES) };
        write(start(), start())
    }

    /// Any valid input could be an official one.
    fn promises(&self) -> Result<()> {
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let [first, second] = self.0;
        let lower_first = (1..first).map(move |lower| write(lower, second));
        lower_first.chain((1..second).map(move |lower| write(first, lower)))
    }
}

fn write(first: usize, second: usize) -> String {
    format!("Player 1 starting position: {first}\nPlayer 2 starting position: {second}\n")
}
