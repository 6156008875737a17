//! The classic mistakes.

use common::prelude::*;

use crate::{Onsen, Stripes, Trie};

pub(crate) fn all() -> Vec<Mistake<Onsen>> {
    vec![
        Mistake::in_one(
            "you always take the longest towel that fits, and never go back to try another",
            |onsen| made_greedily(onsen, |fitting| fitting.iter().map(|it| it.len()).max()),
        ),
        Mistake::in_one(
            "you always take the shortest towel that fits, and never go back to try another",
            |onsen| made_greedily(onsen, |fitting| fitting.iter().map(|it| it.len()).min()),
        ),
        Mistake::in_one(
            "you always take the first towel in the list that fits, and never try another",
            |onsen| made_greedily(onsen, |fitting| fitting.first().map(|it| it.len())),
        ),
        Mistake::in_one("you count the designs that cannot be made", |onsen| {
            Ok(onsen.ways().iter().filter(|&&ways| ways == 0).count().into())
        }),
        Mistake::in_one("every design counts, whether or not it can be made", |onsen| {
            Ok(onsen.designs.len().into())
        }),
        Mistake::in_two(
            "the longest towels are never tried, as a range stops one short",
            |onsen| {
                let longest = onsen.towels.iter().map(Vec::len).max();
                with_only(onsen, |towel| Some(towel.len()) < longest).part_two()
            },
        ),
        Mistake::in_two("you leave out the towels that can be made from other towels", |onsen| {
            let trie = Trie::new(&onsen.towels);
            with_only(onsen, |towel| trie.count_prefixes(towel)[towel.len()] == 1).part_two()
        }),
    ]
}

fn with_only(onsen: &Onsen, keep: impl Fn(&Stripes) -> bool) -> Onsen {
    let towels = onsen.towels.iter().filter(|towel| keep(towel)).cloned().collect();
    Onsen { towels, designs: onsen.designs.clone(), ways: Shared::default() }
}

/// How many designs get made, if `choose` gives the length of the one towel to use of those that fit.
fn made_greedily(onsen: &Onsen, choose: fn(&[&Stripes]) -> Option<usize>) -> Result<Answer> {
    let mut budget = Budget::for_plain(200_000_000);
    let mut made = 0_usize;
    for design in &onsen.designs {
        budget.spend(design.len().saturating_mul(onsen.towels.len()))?;
        let mut rest = &design[..];
        loop {
            let fits = |towel: &&Stripes| rest.first() == towel.first() && rest.starts_with(towel);
            let fitting: Vec<_> = onsen.towels.iter().filter(fits).collect();
            let Some(length) = choose(&fitting) else { break };
            rest = &rest[length..];
        }
        made += usize::from(rest.is_empty());
    }
    Ok(made.into())
}
