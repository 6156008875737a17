//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::explain::key;
use crate::market::earnings;
use crate::{MASK, Market, STEPS, jump, next};

impl Generate for Market {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(1600..=2400), 2).min(100_000);
        let mut seen = FastSet::default();
        let secrets = std::iter::repeat_with(|| rng.range(130_000..=MASK));
        let mut secrets = secrets.filter(|&secret| seen.insert(secret));
        let mut buyers: Vec<u64> = secrets.by_ref().take(count).map(u64::from).collect();
        // In a full-sized input the best changes may be a buyer's very last ones, or very first. A
        // small input would hardly ever have those traps by chance, so it gets a buyer for each.
        if count < 100 {
            for steps in [STEPS - 4, 0] {
                let (earnings, jump) = (earnings(&buyers), jump(steps));
                let most = earnings.iter().copied().fold(0, u32::max);
                let sells_there = |&first: &u32| {
                    let mut secret = jump(first);
                    let run = [(); 5].map(|()| {
                        let price = (secret % 10) as u16;
                        secret = next(secret);
                        price
                    });
                    earnings[usize::from(key(run))] == most
                };
                buyers.extend(secrets.by_ref().take(200_000).find(sells_there).map(u64::from));
            }
        }
        unlines(buyers)
    }

    fn promises(&self) -> Result<()> {
        let is_pruned = |secret| (1..=u64::from(MASK)).contains(secret);
        ensure!(self.buyers.iter().all(is_pruned), "a first secret is 1 to 16,777,215");
        Ok(())
    }
}
