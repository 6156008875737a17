//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Sleigh;

/// The number of groups to try grows very quickly, so larger scales stop here.
const MAX_COUNT: usize = 40;

/// How many primes are left out.
const SKIPPED: usize = 4;

impl Generate for Sleigh {
    /// The number 1 and the first primes, with a few left out, in rising order.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        loop {
            let count = scale.count(rng.range(28..=29), rng.range(10..=12)).min(MAX_COUNT);
            let is_one_or_prime = |number: &u64| (2..*number).all(|it| !number.is_multiple_of(it));
            let mut packages: Vec<_> =
                (1..).filter(is_one_or_prime).take(count + SKIPPED).collect();
            for _ in 0..SKIPPED {
                packages.remove(rng.range(1..=packages.len() - 1));
            }
            let input = unlines(&packages);
            packages.reverse();
            if (Self { packages }).promises().is_ok() {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.packages.is_sorted_by(|a, b| a > b), "no two packages weigh the same");
        let total: u64 = self.packages.iter().sum();
        ensure!(total.is_multiple_of(12), "the total weight is a multiple of 12");
        for part in Part::BOTH {
            let best = self.balance(part).context("the packages can be balanced")?.swap_remove(0);
            let mut groups = Vec::new();
            for size in 1..=best.len() {
                groups.extend(self.groups_of(size, part)?);
            }
            let rank = |group: &&Vec<u64>| (group.len(), crate::entanglement(group));
            ensure!(
                groups.iter().min_by_key(rank) == Some(&best),
                "the best group of the right weight leaves a rest that splits evenly"
            );
            ensure!(
                groups.iter().all(|group| best.iter().rev().le(group.iter().rev())),
                "of the smallest groups, the one with the lightest packages has the least product"
            );
        }
        Ok(())
    }

    /// Fresh small inputs, since nearly any cut spoils the balance. Then fewer packages.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>().chain(shrink::lines(input))
    }
}
