//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{MARKS, START, Safe};

impl Generate for Safe {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut dial = START;
        unlines((0..scale.count(4400, 6)).map(|_| {
            let (side, sign) = *rng.pick(&[('L', -1), ('R', 1)]);
            // Official rotations stop on 0 far more often than chance would have it.
            let aims_at_zero = dial != 0 && rng.percent(32);
            let clicks =
                if aims_at_zero { (-sign * dial).rem_euclid(MARKS) } else { rng.range(1..=99) };
            let laps = if rng.percent(19) { rng.range(1..=9) } else { 0 };
            dial = (dial + sign * clicks).rem_euclid(MARKS);
            format!("{side}{}", laps * MARKS + clicks)
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.rotations.iter().all(|clicks| clicks.abs() < 1000 && clicks % MARKS != 0),
            "every distance is below 1000, and none is a multiple of 100"
        );
        Ok(())
    }

    /// Fewer rotations, then several replaced by a short one that ends in the same place, and then
    /// shorter ones.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let joined = shrink::cuts(self.rotations.len()).map(|cut| {
            let mut rotations = self.rotations.clone();
            let net = self.rotations[cut.clone()].iter().sum::<i64>() % MARKS;
            rotations.splice(cut, (net != 0).then_some(net));
            unlines(
                rotations
                    .iter()
                    .map(|&it| format!("{}{}", if it < 0 { 'L' } else { 'R' }, it.abs())),
            )
        });
        shrink::lines(input).chain(joined).chain(shrink::numbers(input, 1))
    }
}
