//! The classic mistakes.

use common::bits::ones;
use common::prelude::*;

use crate::{Items, Luggage, items, letter, priority};

const REPEATED: &str = "the shared item counts again for each copy of it in one half";
const CAPITALS_FIRST: &str = "capital letters have priorities 1 to 26, and small ones 27 to 52";
const CASELESS: &str = "a capital letter has the same priority as its small letter";
const FROM_ZERO: &str = "priorities start from 0";

pub(crate) fn all() -> Vec<Mistake<Luggage>> {
    vec![
        Mistake::in_one(REPEATED, |all| Ok(each_copy(halves(all)))),
        Mistake::in_one(REPEATED, |all| Ok(each_copy(halves(all).map(|(a, b)| (b, a))))),
        Mistake::in_one(
            "an item counts only once, however many rucksacks it is misplaced in",
            |all| Ok(valued([all.in_both_halves().fold(0, |a, b| a | b)], priority)),
        ),
        Mistake::in_one(CAPITALS_FIRST, |all| Ok(valued(all.in_both_halves(), capitals_first))),
        Mistake::in_one(CASELESS, |all| Ok(valued(all.in_both_halves(), caseless))),
        Mistake::in_one(FROM_ZERO, |all| Ok(valued(all.in_both_halves(), |it| priority(it) - 1))),
        Mistake::in_two(
            "the badge counts again for each copy of it in the first rucksack",
            |all| {
                let groups = all.rucksacks.iter().step_by(3).zip(all.badges());
                Ok(groups.map(|(first, badge)| copies(first, badge)).sum::<u64>().into())
            },
        ),
        Mistake::in_two("a badge counts only once, however many groups have it", |all| {
            Ok(valued([all.badges().fold(0, |a, b| a | b)], priority))
        }),
    ]
}

fn halves(luggage: &Luggage) -> impl Iterator<Item = (&[u8], &[u8])> {
    luggage.rucksacks.iter().map(|rucksack| rucksack.split_at(rucksack.len() / 2))
}

fn each_copy<'a>(halves: impl Iterator<Item = (&'a [u8], &'a [u8])>) -> Answer {
    halves.map(|(half, other)| copies(half, items(other))).sum::<u64>().into()
}

/// The priorities of all the letters that are among the `shared` items.
fn copies(letters: &[u8], shared: Items) -> u64 {
    letters
        .iter()
        .filter(|&&it| items(&[it]) & shared != 0)
        .map(|&it| u64::from(priority(it)))
        .sum()
}

fn valued(sets: impl IntoIterator<Item = Items>, value: fn(u8) -> u8) -> Answer {
    sets.into_iter().flat_map(ones).map(|bit| u64::from(value(letter(bit)))).sum::<u64>().into()
}

fn capitals_first(letter: u8) -> u8 {
    (priority(letter) + 25) % 52 + 1
}

fn caseless(letter: u8) -> u8 {
    priority(letter.to_ascii_lowercase())
}
