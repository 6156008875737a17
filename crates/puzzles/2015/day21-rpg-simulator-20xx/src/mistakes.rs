//! The classic mistakes.

use common::prelude::*;

use crate::{Fighter, Item, NOTHING, Outfit, outfits};

const ROUNDED_DOWN: &str = "the number of blows is rounded down";
const TIE_IS_LOST: &str = "the boss wins when both sides need the same number of blows";

/// Whether the player beats the boss.
type Judge = fn(Fighter, Fighter) -> bool;

pub(crate) fn all() -> Vec<Mistake<Fighter>> {
    vec![
        Mistake::in_one(ROUNDED_DOWN, |&boss| cheapest(boss, outfits(), rounded_down)),
        Mistake::in_two(ROUNDED_DOWN, |&boss| dearest(boss, outfits(), rounded_down)),
        Mistake::in_one(TIE_IS_LOST, |&boss| cheapest(boss, outfits(), striking_second)),
        Mistake::in_two(TIE_IS_LOST, |&boss| dearest(boss, outfits(), striking_second)),
        Mistake::in_one("two rings have to be bought", |&boss| {
            cheapest(boss, outfits_with(|[.., right]| right != NOTHING), Fighter::beats)
        }),
        Mistake::in_two("armor has to be bought", |&boss| {
            dearest(boss, outfits_with(|[_, armor, ..]| armor != NOTHING), Fighter::beats)
        }),
        Mistake::in_two("the same ring may be bought twice", |&boss| {
            dearest(
                boss,
                also(|[weapon, armor, ring, _]| [weapon, armor, ring, ring]),
                Fighter::beats,
            )
        }),
        Mistake::in_two("the weapon may be left out", |&boss| {
            dearest(
                boss,
                also(|[_, armor, left, right]| [NOTHING, armor, left, right]),
                Fighter::beats,
            )
        }),
    ]
}

fn cheapest(boss: Fighter, mut outfits: Vec<Outfit>, wins: Judge) -> Result<Answer> {
    outfits.retain(|outfit| wins(outfit.player(), boss));
    Ok(outfits.into_iter().map(Outfit::cost).min().context("no outfit wins")?.into())
}

fn dearest(boss: Fighter, mut outfits: Vec<Outfit>, wins: Judge) -> Result<Answer> {
    outfits.retain(|outfit| !wins(outfit.player(), boss));
    Ok(outfits.into_iter().map(Outfit::cost).max().context("no outfit loses")?.into())
}

fn rounded_down(player: Fighter, boss: Fighter) -> bool {
    boss.hit_points / player.blow(boss) <= player.hit_points / boss.blow(player)
}

fn striking_second(player: Fighter, boss: Fighter) -> bool {
    !boss.beats(player)
}

/// Only the outfits that pass the test.
fn outfits_with(test: fn([Item; 4]) -> bool) -> Vec<Outfit> {
    outfits().into_iter().filter(|outfit| test(outfit.0)).collect()
}

/// Every outfit, and also a changed copy of it.
fn also(change: fn([Item; 4]) -> [Item; 4]) -> Vec<Outfit> {
    outfits().into_iter().flat_map(|outfit| [outfit, Outfit(change(outfit.0))]).collect()
}
