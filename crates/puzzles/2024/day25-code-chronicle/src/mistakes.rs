//! The classic mistakes.

use common::prelude::*;

use crate::Schematics;
use crate::explain::columns;

pub(crate) fn all() -> Vec<Mistake<Schematics>> {
    vec![
        Mistake::in_one("a column that is filled exactly counts as an overlap", |schematics| {
            pairs(schematics, |sums| sums.iter().all(|&sum| sum < 5))
        }),
        Mistake::in_one("a column has room for one cell too many", |schematics| {
            pairs(schematics, |sums| sums.iter().all(|&sum| sum <= 6))
        }),
        Mistake::in_one(
            "the heights include the two full rows, but are still compared with 5",
            |it| pairs(it, |sums| sums.iter().all(|&sum| sum + 2 <= 5)),
        ),
        Mistake::in_one("a key has to fill every column exactly", |it| {
            pairs(it, |sums| sums == [5; 5])
        }),
        Mistake::in_one("the last column is never compared", |schematics| {
            pairs(schematics, |sums| sums[..4].iter().all(|&sum| sum <= 5))
        }),
        Mistake::in_one(
            "the pairs that overlap are counted, and not those that fit",
            |schematics| pairs(schematics, |sums| sums.iter().any(|&sum| sum > 5)),
        ),
    ]
}

/// Counts the pairs whose heights, added column by column, pass a test.
fn pairs(schematics: &Schematics, test: fn([u32; 5]) -> bool) -> Result<Answer> {
    let Schematics { locks, keys } = schematics;
    Budget::new(100_000_000, || anyhow!("there are too many pairs to try"))
        .spend(locks.len().saturating_mul(keys.len()))?;
    let keys: Vec<_> = keys.iter().copied().map(columns).collect();
    let fits = |lock: [u32; 5]| {
        keys.iter().filter(|key| test(std::array::from_fn(|x| lock[x] + key[x]))).count()
    };
    Ok(locks.iter().copied().map(columns).map(fits).sum::<usize>().into())
}
