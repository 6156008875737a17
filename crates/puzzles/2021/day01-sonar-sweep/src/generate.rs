//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::unlines;

use crate::{Sweep, WINDOW};

/// Official sweeps start a little deeper than this. Generated ones never rise above it.
const SHALLOWEST: i32 = 100;

impl Generate for Sweep {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(2000, rng.range(5..=8));
        // Passing from 999 to 1000 catches programs that compare text, so a short sweep starts near
        // it.
        let start = (1000 - 2 * count as i32).max(SHALLOWEST + rng.range(0..=99));
        let sinking = rng.range(62..=76);
        let mut depths = vec![start];
        while let [.., last] = depths[..]
            && depths.len() < count
        {
            let step = if rng.percent(75) { rng.range(1..=9) } else { rng.range(10..=40) };
            let sinks = rng.percent(sinking) || last - step < SHALLOWEST;
            // A return to the depth of three readings ago makes two windows equal: no increase.
            let returns = rng.percent(if count < 50 { 20 } else { 1 });
            depths.push(match depths[..] {
                [.., earlier, _, _] if returns && earlier != last => earlier,
                _ if sinks => last + step,
                _ => last - step,
            });
        }
        unlines(depths)
    }

    fn promises(&self) -> Result<()> {
        let depths = &self.depths;
        ensure!(
            depths.iter().all(|&depth| i32::try_from(depth).is_ok()),
            "every depth fits 32 bits"
        );
        ensure!(
            depths.len() > WINDOW && depths.iter().all(|&depth| depth > 0),
            "there are at least four depths, all positive"
        );
        ensure!(depths.array_windows().all(|[a, b]| a != b), "no depth equals the one before it");
        Ok(())
    }

    /// Fewer depths, then small ones in the same order.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let depths = &self.depths;
        sublists(depths.iter().copied()).map(unlines).chain(std::iter::once_with(|| ranks(depths)))
    }
}

fn ranks(depths: &[i64]) -> String {
    let mut distinct = depths.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    unlines(depths.iter().map(|depth| distinct.partition_point(|other| other <= depth)))
}
