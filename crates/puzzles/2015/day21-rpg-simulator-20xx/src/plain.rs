//! Every fight is played blow by blow.

use common::prelude::*;

use crate::{Fighter, Outfit, outfits};

/// The cost of the cheapest outfit that wins, or of the dearest that loses.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let boss = Fighter::parse(input)?;
    let (winners, losers): (Vec<_>, Vec<_>) =
        outfits().into_iter().partition(|outfit| player_wins(outfit.player(), boss));
    let cost = match part {
        Part::One => winners.into_iter().map(Outfit::cost).min(),
        Part::Two => losers.into_iter().map(Outfit::cost).max(),
    };
    Ok(cost.context("there is no such outfit")?.into())
}

/// The player loses a hit point or more in every round, so a fight is never long.
fn player_wins(mut player: Fighter, mut boss: Fighter) -> bool {
    loop {
        strike(player, &mut boss);
        if boss.hit_points == 0 {
            return true;
        }
        strike(boss, &mut player);
        if player.hit_points == 0 {
            return false;
        }
    }
}

fn strike(attacker: Fighter, defender: &mut Fighter) {
    let damage =
        if attacker.damage > defender.armor { attacker.damage - defender.armor } else { 1 };
    defender.hit_points = defender.hit_points.saturating_sub(damage);
}
