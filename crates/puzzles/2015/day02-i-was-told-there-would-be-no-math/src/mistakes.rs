//! The classic mistakes.

use common::prelude::*;

use crate::{Present, Presents};

const AS_TEXT: &str = "the lengths are sorted as text, so that 10 comes before 9";

pub(crate) fn all() -> Vec<Mistake<Presents>> {
    vec![
        Mistake::in_one("the slack is left out", |list| Ok(list.total(surface))),
        Mistake::in_one("the slack is the shortest length, and not the smallest area", |list| {
            Ok(list.total(|present| surface(present) + u128::from(present.short)))
        }),
        Mistake::in_one("the slack is taken from the areas after they are doubled", |list| {
            Ok(list.total(|present| surface(present) + 2 * slack(present)))
        }),
        Mistake::in_one(AS_TEXT, |list| Ok(list.total(|it| sorted_as_text(it).paper()))),
        Mistake::in_two(AS_TEXT, |list| Ok(list.total(|it| sorted_as_text(it).ribbon()))),
        Mistake::in_two("the bow is left out", |list| Ok(list.total(way_round))),
        Mistake::in_two("the two shortest lengths are added, but not doubled", |list| {
            Ok(list.total(|present| present.ribbon() - way_round(present) / 2))
        }),
        Mistake::in_two(
            "every length that equals the longest is dropped, and not just one",
            |list| Ok(list.total(without_any_longest)),
        ),
    ]
}

fn slack(present: Present) -> u128 {
    let [short, middle, _] = present.lengths();
    short * middle
}

fn surface(present: Present) -> u128 {
    present.paper() - slack(present)
}

fn way_round(present: Present) -> u128 {
    let [short, middle, _] = present.lengths();
    2 * (short + middle)
}

fn sorted_as_text(present: Present) -> Present {
    let mut lengths = [present.short, present.middle, present.long];
    lengths.sort_by_key(u32::to_string);
    let [short, middle, long] = lengths;
    Present { short, middle, long }
}

fn without_any_longest(present: Present) -> u128 {
    let lengths @ [.., long] = present.lengths();
    let kept: u128 = lengths.iter().filter(|&&length| length < long).sum();
    present.ribbon() - way_round(present) + 2 * kept
}
