//! The classic mistakes.

use common::prelude::*;
use common::search::dijkstra;

use crate::fight::{Fight, Rules, Spell};
use crate::{Duel, estimate, waste};

const NO_RECAST: &str = "an effect cannot be started again on the turn on which it ends";
const FREE_MANA: &str = "a spell may be cast without the mana to pay for it";

/// Which effects have ended on this very turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Ended {
    shield: bool,
    poison: bool,
}

/// A faulty form of [`Fight::round`].
type Round = fn(Fight, Ended, Spell, Rules) -> Option<Fight>;

pub(crate) fn all() -> Vec<Mistake<Duel>> {
    vec![
        Mistake::in_one(NO_RECAST, |duel| least_mana(duel, Part::One, no_recast)),
        Mistake::in_two(NO_RECAST, |duel| least_mana(duel, Part::Two, no_recast)),
        Mistake::in_one(FREE_MANA, |duel| least_mana(duel, Part::One, free_mana)),
        Mistake::in_two(FREE_MANA, |duel| least_mana(duel, Part::Two, free_mana)),
        Mistake::in_two("a hit point is lost on the boss's turns too", |duel| {
            least_mana(duel, Part::Two, |fight, _, spell, rules| {
                fight.cast(spell)?.hurt(1)?.boss_turn(rules)?.players_turn(rules)
            })
        }),
        Mistake::in_two("no hit point is lost on the very first turn", |duel| {
            let start = Fight { health: duel.start.health + 1, ..duel.start };
            Duel { start, ..*duel }.part_two()
        }),
    ]
}

/// The solver's search, with faulty rounds.
fn least_mana(duel: &Duel, part: Part, round: Round) -> Result<Answer> {
    let mut budget = Budget::for_plain(2_000_000);
    let rules = duel.rules(part);
    let rounds = |&(fight, ended): &(Fight, Ended)| {
        Spell::ALL.into_iter().filter_map(move |spell| {
            let next = round(fight, ended, spell, rules)?;
            // Shield and Poison lose two turns in a round. Recharge always ends on the boss's turn.
            let ended = Ended { shield: fight.shield == 2, poison: fight.poison == 2 };
            Some(((next, ended), waste(fight, spell, next)))
        })
    };
    let start = duel.start.players_turn(rules).map(|fight| (fight, Ended::default()));
    for ((fight, _), wasted) in dijkstra(start, rounds) {
        budget.spend(10)?;
        if fight.boss == 0 {
            return Ok((wasted + u64::from(estimate(duel.start))).into());
        }
    }
    bail!("no spells beat this boss")
}

fn no_recast(fight: Fight, ended: Ended, spell: Spell, rules: Rules) -> Option<Fight> {
    match spell {
        Spell::Shield if ended.shield => None,
        Spell::Poison if ended.poison => None,
        _ => fight.round(spell, rules),
    }
}

fn free_mana(fight: Fight, _: Ended, spell: Spell, rules: Rules) -> Option<Fight> {
    Fight { mana: spell.cost(), ..fight }.round(spell, rules)
}
