//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, sublists};
use common::text::unlines;

use crate::Luggage;

impl Generate for Luggage {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let groups = scale.count(100, 1);
        let lengths = if groups < 5 { 3..=5 } else { 8..=24 };
        let mut letters: Vec<_> = ('a'..='z').chain('A'..='Z').collect();
        let mut rucksacks = Vec::new();
        for _ in 0..groups {
            // Apart from the badge, each elf has 17 kinds of item to itself.
            rng.shuffle(&mut letters);
            for own in letters[1..].chunks(17) {
                let length = rng.range(lengths.clone());
                let mut halves = [
                    half(rng, &[own[0], letters[0]], &own[1..9], length),
                    half(rng, &[own[0]], &own[9..], length),
                ];
                rng.shuffle(&mut halves);
                rucksacks.push(halves.concat());
            }
        }
        unlines(rucksacks)
    }

    fn promises(&self) -> Result<()> {
        self.part_one().context("the halves of a rucksack share one kind of item")?;
        self.part_two().context("every group of three has one badge")?;
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let lines: Vec<_> = input.lines().collect();
        let groups: Vec<_> = lines.chunks(3).map(unlines).collect();
        // Both halves of a rucksack lose as many items, so that its middle stays where it is.
        let lighter = input.lines().flat_map(move |rucksack| {
            let (left, right) = rucksack.split_at(rucksack.len() / 2);
            let pairs =
                cuts(left.len()).flat_map(|a| cuts(left.len()).map(move |b| (a.clone(), b)));
            pairs.filter(|(a, b)| a.len() == b.len()).map(move |(a, b)| {
                let kept = [&left[..a.start], &left[a.end..], &right[..b.start], &right[b.end..]];
                input.replacen(rucksack, &kept.concat(), 1) + "\n"
            })
        });
        sublists(groups).map(|groups| groups.concat()).chain(lighter)
    }
}

/// Half a rucksack, with all the items that it needs, and perhaps some of the others.
fn half(rng: &mut Rng, needed: &[char], others: &[char], length: usize) -> String {
    let (mut items, allowed) = (needed.to_vec(), [needed, others].concat());
    items.resize_with(length, || *rng.pick(&allowed));
    rng.shuffle(&mut items);
    items.into_iter().collect()
}
