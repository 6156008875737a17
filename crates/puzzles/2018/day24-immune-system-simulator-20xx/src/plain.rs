//! Every fight is played as the puzzle tells it: sort the groups, and compare each with every enemy.

use common::prelude::*;

use crate::battle::Battle;
use crate::{Army, Reindeer};

/// The units of the winner, with no boost or with the least that saves the reindeer.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let reindeer = Reindeer::parse(input)?;
    let mut budget = Budget::for_plain(100_000_000);
    let mut play = |boost| -> Result<Battle> {
        let mut battle = Battle::new(&reindeer.groups, boost);
        while battle.fight(&mut budget)?.iter().any(|attack| attack.kills > 0) {}
        Ok(battle)
    };
    if part == Part::One {
        let end = play(0)?;
        ensure!(end.winner().is_some(), "no army wins");
        return Ok(end.units().into());
    }
    for boost in 0..=reindeer.overwhelming_boost() {
        let end = play(boost)?;
        if end.winner() == Some(Army::ImmuneSystem) {
            return Ok(end.units().into());
        }
    }
    bail!("the immune system never wins")
}
