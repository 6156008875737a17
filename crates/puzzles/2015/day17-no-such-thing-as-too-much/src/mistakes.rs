//! The classic mistakes.

use common::prelude::*;

use crate::{Count, Kitchen, exact};

const ONE_OF_EACH: &str = "the sizes are kept in a set, so that containers of equal size are lost";

pub(crate) fn all() -> Vec<Mistake<Kitchen>> {
    vec![
        Mistake::in_one(ONE_OF_EACH, |kitchen| one_of_each(kitchen).part_one()),
        Mistake::in_two(ONE_OF_EACH, |kitchen| one_of_each(kitchen).part_two()),
        Mistake::in_one("combinations with the same sizes are counted only once", by_sizes),
        Mistake::in_one("a container may be used more than once", with_reuse),
        Mistake::in_two(
            "the fewest containers are given, and not the number of ways to use that few",
            |kitchen| Ok(kitchen.fewest()?.into()),
        ),
    ]
}

fn sorted_sizes(kitchen: &Kitchen) -> Vec<usize> {
    let mut sizes = kitchen.sizes.clone();
    sizes.sort_unstable();
    sizes
}

fn one_of_each(kitchen: &Kitchen) -> Kitchen {
    let mut sizes = sorted_sizes(kitchen);
    sizes.dedup();
    Kitchen::new(sizes, kitchen.litres)
}

/// Part one, if all that matters is how many containers of each size are taken.
fn by_sizes(kitchen: &Kitchen) -> Result<Answer> {
    let mut ways: Vec<Count> = vec![0; kitchen.litres + 1];
    ways[0] = 1;
    for equals in sorted_sizes(kitchen).chunk_by(|a, b| a == b) {
        let size = equals[0];
        for volume in (size..=kitchen.litres).rev() {
            for taken in 1..=equals.len().min(volume / size) {
                ways[volume] = ways[volume].saturating_add(ways[volume - taken * size]);
            }
        }
    }
    exact(ways[kitchen.litres])
}

fn with_reuse(kitchen: &Kitchen) -> Result<Answer> {
    let mut budget = Budget::for_plain(100_000_000);
    let mut ways: Vec<Count> = vec![0; kitchen.litres + 1];
    ways[0] = 1;
    for &size in &kitchen.sizes {
        budget.spend(kitchen.litres)?;
        for volume in size..=kitchen.litres {
            ways[volume] = ways[volume].saturating_add(ways[volume - size]);
        }
    }
    exact(ways[kitchen.litres])
}
