//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::join;

use crate::School;

impl Generate for School {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Official schools have extra fish on timer 1, some more than others.
        let extra = rng.range(10..=50);
        let timer = |_| -> u8 { if rng.percent(extra) { 1 } else { rng.range(1..=5) } };
        join((0..scale.count(300, 2)).map(timer), ",") + "\n"
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.fish[1..=5].iter().sum::<u128>() == self.size(), "timers are 1 to 5");
        ensure!(self.size() >= 2, "there are at least two fish");
        Ok(())
    }

    /// Fewer fish, then lower timers.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::text(input).chain(shrink::numbers(input, 1))
    }
}
